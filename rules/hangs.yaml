# A job that does not move. src/hang finds the ranks behind it; this file knows what their stacks mean.
format: 1

values:
  # py-spy shortens a path to what follows site-packages or the standard library's folder.
  is_library_file: >-
    has(lookup("packages", extract(user_file, "^(\w+)/"), "pip")) or has(lookup("packages", extract(user_file, "^(\w+)/"), "api"))
    or user_file ~ "^(?:(?:multiprocessing|concurrent|asyncio|logging|importlib|json|http|urllib3?|re|filelock|fsspec|botocore|megatron|_?pytest|pluggy)/|(?:threading|selectors|queue|socket|ssl|subprocess|shutil|os|pathlib|contextlib|runpy|pickle|gzip|zipfile|tarfile|re|copy|functools)\.py$)"
  stack_kind: >-
    pick(frames ~ ":_worker_loop:|:launch_agent:|distributed/elastic/agent/|compile_worker/|resource_tracker\.py|wandb/sdk/(?:service|internal)/|deepspeed/launcher/|torch/multiprocessing/spawn\.py:join:(?!.*:_wrap:)", "helper",
         frames ~ "torch/distributed/(?:distributed_c10d|_functional_collectives|rendezvous)\.py|deepspeed/comm/|c10d::|ProcessGroup|\bnccl[A-Z]|gloo::"
         or frames ~ "(?:autograd/\w+\.py:(?:_engine_run_backward|backward)|parallel/distributed\.py:(?!forward|_run_ddp)\w+|distributed/(?:fsdp|_composable)/[^:|]+:\w+|cuda/\w+\.py:(?:synchronize|wait)\w*): [^|]*(?:\| [^|]*(?:\.so[\d.]*|\.c|\.cpp|\.h):[^|]*)*$",
         "communicating", "other")
  # The outermost function of torch.distributed that it is in, or else the innermost of Python's.
  stack_activity: >-
    first(extract(frames, "distributed_c10d\.py:([a-z]\w+):"), extract(frames, "\.py:(?:_engine_run_)?(backward): (?!.*\.py:)"),
          pick(frames ~ "dataloader\.py:(?:_try_get_data|_get_data):", "the DataLoader"),
          extract(frames, "\.py:([^:|]+): (?!.*\.py:)"), "native code")

rules:
  - id: dist.hang
    title: ['{culprits} keeps the others waiting', the ranks wait for each other]
    role: symptom
    waiting: true
    match:
      - observed: hang
    explains: [nccl.timeout, dist.gloo-timeout, dist.peer-lost, process.stalled, process.abort, process.terminated, process.interrupted,
               process.hangup, process.unexplained-exit, process.killed, scheduler.time-limit, scheduler.cancelled]
    let:
      culprits: pick(suspects ~ "^\d+$", join("rank ", suspects), join("ranks ", suspects))
      is: pick(suspects ~ "[,-]", "are", "is")
      place: join(extract(user_file, "([^/]+)$"), ":", user_line)
      waits_on: >-
        pick(frames ~ "dataloader\.py:(?:_try_get_data|_get_data):", "loader", first(process_state, "-") ~ "^D", "storage",
             frames ~ ":(?:acquire|flock|lockf): [^|]*$" or first(process_state, "-") ~ "locks_", "lock", "-")
    retry: resume
    why: Every rank must reach a collective before any can leave it.
    cases:
      - when: hang == "stuck"
        id: dist.hang.rank-stuck
        title: ['{culprits} {is} stuck at {place}, and the others wait', '{culprits} {is} stuck, and the others wait', 'a rank is stuck at {place}, and the others wait', a rank is stuck]
        why: It is busy or blocked outside communication, and has not reached the collective that the others are in.
        fixes:
          - text: It waits for a DataLoader worker, which is itself stuck on a sample. Look at the workers' stacks, or rerun with num_workers=0. DataLoader(timeout=...) makes this an error.
            when: waits_on == "loader"
          - text: The kernel has it waiting on a device, usually storage. Check the mounts on its node.
            when: waits_on == "storage"
          - text: It waits for a lock. Find the holder; if that is a rank in a collective, release the lock before the call.
            when: waits_on == "lock"
          - text: 'See what {place} waits for or loops on: a file, a lock, the network, or one bad sample. Give it a time limit.'
            when: waits_on == "-"
          - text: The evidence does not show its line. Take its stack while it hangs, or have `torchtriage run --stall 10m --on-stall dump` do that.
            command: py-spy dump --pid PID
            when: not has(place)
          - text: If it is meant to be slow there, as when one rank saves or evaluates, raise {timeout_option}.
      - when: hang == "straggler"
        id: dist.hang.straggler
        title: '{culprits|one rank} is slower than the others, and they wait'
        why: It came late to several collectives before this one, so it is more likely slow than stuck.
        retry: other-node
        fixes:
          - text: Compare its work with the others'; look for longer samples, slower storage, or extra work such as logging on that rank.
          - text: If the work is equal, its GPU or its node is slow. Look for throttling and for other processes there, or leave the node out.
      - when: hang == "mismatch"
        id: dist.hang.mismatch
        title: ['{culprits} {is} in another collective than the rest', the ranks are in different collectives]
        why: Every rank must make the same calls, in the same order, with the same sizes and types. These took another path.
        retry: no
        fixes:
          - text: Look for a collective, a backward pass or a save under a condition that differs between ranks, such as `if rank == 0` or a skipped batch.
          - text: Give all ranks the same number of batches, and pad tensors to one size and type before they are reduced or gathered.
          - text: Rerun with this set, so that the first differing call is an error.
            command: export TORCH_DISTRIBUTED_DEBUG=DETAIL
      - when: hang == "dead" and first(process_state, "-") ~ "^[Tt]"
        id: dist.hang.dead-rank
        title: '{culprits|a rank} {is} stopped, and the others wait'
        why: A signal such as SIGSTOP, or a debugger, has stopped its process.
        fixes:
          - {text: 'Let it go on, and find out who stopped it.', command: kill -CONT PID}
      - when: hang == "dead"
        id: dist.hang.dead-rank
        title: '{culprits|a rank} gave no sign, and the others wait'
        why: It has died or is stopped, or holds Python's lock and so could not answer. Or its dump was just not collected.
        confidence: medium
        fixes:
          - text: See whether its process still exists, and read its own log and its node's dmesg for a kill or a crash.
          - {text: 'If it is alive, take its stack.', command: py-spy dump --nonblocking --pid PID}
      - when: hang == "device"
        id: dist.hang.device
        title: 'the GPU of {culprits|a rank} did not finish a collective that its peers did'
        why: Its work on the GPU stopped there, as after a fault of the GPU or of a kernel. The others wait for it in later collectives.
        retry: other-node
        confidence: medium
        fixes:
          - text: Read that rank's own log for an error of the device, and its node's kernel log for one of the driver.
            command: dmesg -T | grep -iE {driver_log_words}
      - when: hang == "all-stuck"
        id: dist.hang.all-stuck
        title: ['the whole job is stuck at {place}', the whole job is stuck in one place]
        why: No process is in a collective, so none waits for another. The job waits for something outside it.
        fixes:
          - text: Check what that line needs, such as a file lock, shared storage or a server. A lock may be left over from an earlier job.
          - text: If the line reads a tensor, as .item() does, they wait for the GPU, which may be in a collective. Flight Recorder dumps tell.
            when: cuda_like
      - when: hang == "jammed"
        id: dist.hang.in-collective
        title: no rank is missing from the collective, but it does not finish
        why: Nobody is late, so the network or a device is the likeliest cause.
        retry: other-node
        confidence: medium
        fixes:
          - text: Rerun with NCCL_DEBUG=WARN, and test the links between these nodes with nccl-tests.
            when: cuda_like
          - text: Check the network between the nodes, and each node's kernel log.
    fixes:
      - text: One look cannot tell a hang from a slow moment. If in doubt, look again a minute later, and give both looks.
        when: not hang_is_confirmed
      - text: The ranks' numbers are a guess, from the order of their pids or from one communicator. Put the rank in each file's name, or log it with the pid.
        when: ranks_are_guessed
    links: [https://docs.pytorch.org/tutorials/unstable/flight_recorder_tutorial.html]
    tests:
      - log: |
          Process 11: python train.py
          Thread 11 (idle): "MainThread"
              all_reduce (torch/distributed/distributed_c10d.py:2806)
              step (train.py:88)
          Process 12: python train.py
          Thread 12 (idle): "MainThread"
              load (data.py:41)
              step (train.py:80)
        id: dist.hang.rank-stuck
        says: ['rank 1 is stuck at data.py:41', a guess]
      - log: |
          Process 11: python train.py
          Thread 11 (idle): "MainThread"
              load (data.py:41)
        matches: false

tables:
  # `equal`: every rank must bring the same number and type of elements. `partial`: only some take part.
  collectives:
    all_reduce: {equal: yes}
    allreduce_coalesced: {equal: yes}
    broadcast: {equal: yes}
    reduce: {equal: yes}
    _all_gather_base: {equal: yes}
    _reduce_scatter_base: {equal: yes}
    all_gather_into_tensor_coalesced: {equal: yes}
    reduce_scatter_tensor_coalesced: {equal: yes}
    coalesced: {partial: yes}
    send: {partial: yes}
    recv: {partial: yes}
