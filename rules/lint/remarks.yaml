# What the linter says. {} stands for the count, the name or the label that a finding is about.
remarks:
  secret:
    message: this line holds {}
    help: "Remove it. If it was ever posted, revoke it too: an issue's edit history stays public."
  error_in_picture:
    message: the error is only in a picture or an attachment
    help: Paste it as text in a code block, so that it can be read and searched.
  error_in_title:
    message: the error is only in the title
    help: Paste the output that led to it, from the start of the first traceback to the end.
  error_missing:
    message: a failure is described, but its error is not pasted
    help: >-
      Paste the output from the start of the first traceback to the end. If it is lost, run again
      with `2>&1 | tee job.log`.
  install_error_missing:
    message: the installation fails, but its output is not pasted
    help: Paste the installer's output from the first error to the end. With pip, add `-v`.
  results_missing:
    message: a result is said to be wrong, but it is not shown
    help: Paste the output that you got, and say what you expected in its place.
  measurements_missing:
    message: something is said to be slow, but there is no figure
    help: Give the time or the throughput that you measured, and what you compare it with.
  launcher_only:
    message: this is only the launcher's report that a worker failed, not the reason
    help: >-
      The worker printed its own error above this, or in its own log (torchrun's `--log-dir`,
      another node's output, the job's .err file). Paste the first traceback from there.
  worker_killed:
    message: this is only the launcher's report that a worker was killed, not the reason
    help: >-
      The worker was killed, so it printed nothing. Add the lines before this, and what
      `dmesg -T | grep -i 'killed process'` or `sacct -j JOB_ID` says.
  worker_signalled:
    message: this is only the launcher's report that a worker crashed, not the reason
    help: >-
      A signal ended the worker before it could print a traceback. Run again with
      `PYTHONFAULTHANDLER=1`, and paste the stack that then comes before this line.
  last_line_only:
    message: only the last line of the traceback is here
    help: Paste all of it, from `Traceback (most recent call last):` to the line that names the error.
  start_missing:
    message: the start of this traceback is missing
    help: Paste it from `Traceback (most recent call last):` on, so that it shows what called this code.
  end_missing:
    message: this traceback stops before the line that names the error
    help: Paste it down to that line, and any that follow it.
  command_missing:
    message: there is neither the launch command nor code to reproduce the problem
    help: Add the exact command with its options, or the shortest script that shows it.
  install_command_missing:
    message: the command that was to install it is not given
    help: Add the exact command with its options.
  version_missing:
    message: no version is stated
    help: >-
      Give the version or the commit of the project that you run. If it uses PyTorch, add the output
      of `python -m torch.utils.collect_env`.
  torch_version_missing:
    message: no PyTorch version is stated
    help: >-
      Paste the output of `python -m torch.utils.collect_env`, which also gives CUDA, the driver and
      the GPUs. If `import torch` itself fails, paste that of `pip show torch`.
  package_version_missing:
    message: no version of {} is stated
    help: Give the version that `pip list` shows for it, or the commit that you run.
  platform_missing:
    message: no version and no platform are stated
    help: Say which version you are installing, with which Python, and on which system.
  placeholder:
    message: the template's own text is still here
    help: Put what it asks for in its place, or delete it.
  stock_text:
    message: the template's own text is still here
    help: Put what it asks for in its place, or delete it.
  empty_field:
    message: this field has no answer
    help: Fill it in, or delete it if it does not apply.
  empty_section:
    message: the section "{}" is empty
    help: Fill it in, or say why it does not apply.
  unanswered_section:
    message: the section "{}" has no answer
    help: "Fill it in: the project requires it."
  missing_section:
    message: the template's section "{}" is missing
    help: "Add it and fill it in: the project requires it."
  unticked_box:
    message: the box "{}" is not ticked
    help: "Do what it says, then tick it: the project requires it."
  user_name:
    message: a home folder shows an account's name{}
    help: If that is a person's name, write `user` in its place, or `~` for the folder.
  controls:
    message: this line holds a terminal's colour codes or control characters
    help: They show as stray signs in an issue. Take them out, or copy the text from the screen.
  lost_indentation:
    message: this traceback has lost its indentation
    help: Copy it again from the terminal or the log file, straight into a code block.
  lost_quotes:
    message: the quotes in this traceback were changed or lost
    help: Copy it again from the terminal or the log file, straight into a code block.
  flattened:
    message: this traceback was flattened to one line
    help: Copy it again from the terminal or the log file, straight into a code block.
  escaped:
    message: this traceback was printed as one string, which is hard to read
    help: Turn each `\n` in it into a line break.
  unfenced:
    message: '{} outside a code block'
    help: >-
      Put a line of three backticks above and below, or Markdown drops the indentation, `<module>`
      and the underscores of `__init__`.
  fence_in_html:
    message: '{} outside a code block'
    help: Leave a blank line after an HTML tag, or the fence below it is not seen.
  noise:
    message: '{} lines of configuration, progress or repeats are not folded'
    help: Keep the error in view, and put the rest between `<details>` and `</details>`.
