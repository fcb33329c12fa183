#include "redact/secret_values.h"

enum {
    SHORTEST_PASSWORD = 4,
    SHORTEST_KEY = 12,
    SHORTEST_RANDOM_RUN = 16,
    SHORTEST_KEY_OF_LETTERS = 24,
    HEX_KEY_LENGTH = 40,
    UUID_LENGTH = 36,
    LONGEST_NAME = 32,
    SHORTEST_WORD = 3,
    FEWEST_NAME_PARTS = 4,
    LONGEST_POINTER = 18,
};

static bool is_name_char(char c) {
    return is_word(c) || c == '-' || c == '.';
}

// A password may hold these signs too, so they end it only before a space or the next setting.
static bool parts_values(Str text) {
    if (!is_one_of(str_at(text, 0), ",;&|")) {
        return false;
    }
    Str rest = str_head(str_skip(text, 1), LONGEST_NAME);
    const Str name = str_eat_while(&rest, is_name_char);
    const char next = str_at(rest, 0);
    const bool is_entity =
        str_starts(text, STR("&#")) || (text.data[0] == '&' && name.length > 2 && next == ';');
    return is_entity ||
           (name.length > 0 ? is_one_of(next, "=:") : next <= ' ' || is_one_of(next, "&|"));
}

static Str bare_run(Str text) {
    size_t length = 0;
    for (; length < text.length; length++) {
        const char c = text.data[length];
        const Str rest = str_skip(text, length);
        if (c <= ' ' || is_quote(c) || c == '\\' || parts_values(rest) ||
            str_starts(rest, STR("</"))) {
            break;
        }
    }
    // Without the end of a sentence or of the brackets that it stands in.
    while (length > 0 && is_one_of(text.data[length - 1], ".,:)]}>")) {
        length--;
    }
    return str_head(text, length);
}

static Str quoted_run(Str text, char quote, bool is_escaped) {
    size_t length = 0;
    while (length < text.length && text.data[length] != quote && !ends_line(text.data[length])) {
        const char next = str_at(text, length + 1);
        const bool is_escape = text.data[length] == '\\' && !ends_line(next);
        if (is_escape && (is_escaped || next == 'n')) {
            break;
        }
        length += is_escape ? 2 : 1;
    }
    return str_head(text, length);
}

static Str run_of(const SecretValue *value, size_t longest) {
    const Str text = str_head(value->rest, longest);
    return value->quote != '\0' ? quoted_run(text, value->quote, value->is_escaped)
                                : bare_run(text);
}

static bool is_backslash(char c) {
    return c == '\\';
}

SecretValue read_value(Str text) {
    // Python's b'...' and its like.
    Str rest = str_head(text, LONGEST_NAME);
    rest = str_skip(rest, is_one_of(str_at(rest, 0), "bfru"));
    const bool is_escaped = str_eat_while(&rest, is_backslash).length > 0;
    SecretValue value = {.rest = text};
    if (is_quote(str_at(rest, 0))) {
        value = (SecretValue){.rest = str_skip(text, (size_t)(rest.data - text.data) + 1),
                              .quote = rest.data[0],
                              .is_escaped = is_escaped,
                              .is_literal = true};
    }
    value.text = run_of(&value, LONGEST_LOOK);
    if (value.text.length == value.rest.length && is_cut_mark(str_tail(value.text, 3))) {
        value.text.length -= 3;
    }
    value.is_cut = is_cut_mark(str_skip(value.rest, value.text.length));
    return value;
}

Str whole_value(const SecretValue *value) {
    return value->is_cut ? value->text : run_of(value, SIZE_MAX);
}

static size_t count_of(Str value, bool (*accepts)(char)) {
    size_t count = 0;
    for (size_t i = 0; i < value.length; i++) {
        count += accepts(value.data[i]);
    }
    return count;
}

static bool is_hex_digit(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'f');
}

static bool is_encoded_char(char c) {
    return is_word(c) || is_one_of(c, "+/=-.%~");
}

static bool is_code_char(char c) {
    return is_letter(c) || is_one_of(c, "_.:=-") || (unsigned char)c >= 0x80;
}

static bool is_variable_char(char c) {
    return is_upper(c) || c == '_';
}

// Random text changes between letters and digits, or to a capital, at about every second
// character. Names such as Qwen2VLForConditionalGeneration do at about every sixth.
static bool is_random_run(Str run) {
    size_t to_capitals = 0;
    size_t with_digits = 0;
    for (size_t i = 1; i < run.length; i++) {
        to_capitals += is_lower(run.data[i - 1]) && is_upper(run.data[i]);
        with_digits += is_digit(run.data[i - 1]) != is_digit(run.data[i]);
    }
    return with_digits > 4 || (to_capitals + with_digits) * 4 >= run.length ||
           (count_of(run, is_digit) * 3 >= run.length && count_of(run, is_letter) > 1);
}

static bool has_random_run(Str value) {
    while (value.length >= SHORTEST_RANDOM_RUN) {
        const Str run = str_eat_while(&value, is_alphanumeric);
        if (run.length >= SHORTEST_RANDOM_RUN && is_random_run(run)) {
            return true;
        }
        value = str_skip(value, 1);
    }
    return false;
}

static bool is_base64_char(char c) {
    return is_word(c) || is_one_of(c, "+/=-");
}

// As a model's name does, which is as mixed as a key further on.
static bool starts_with_word(Str value) {
    Str rest = str_skip(value, is_upper(str_at(value, 0)));
    return str_eat_while(&rest, is_lower).length >= SHORTEST_WORD && str_at(rest, 0) == '-' &&
           str_count_char(rest, '-') >= FEWEST_NAME_PARTS;
}

// Base64 may have its few signs so spread that no long run is left between them.
static bool is_random_base64(Str value) {
    return value.length >= SHORTEST_KEY_OF_LETTERS && !starts_with_word(value) &&
           count_of(value, is_base64_char) == value.length &&
           count_of(value, is_upper) * 5 >= value.length &&
           count_of(value, is_lower) * 5 >= value.length &&
           count_of(value, is_alphanumeric) * 5 >= value.length * 4 && is_random_run(value);
}

static bool is_uuid(Str value) {
    return value.length == UUID_LENGTH && str_count_char(value, '-') == 4 &&
           count_of(value, is_hex_digit) == UUID_LENGTH - 4;
}

// Base64 has slashes too, but hardly ever a plain word before the first.
static bool is_path(Str value) {
    static const Str starts[] = {STR_INIT("./"), STR_INIT("../"), STR_INIT("~/")};
    // What is left of an address after "https:". Base64 has no dots.
    const bool is_address = str_starts(value, STR("//")) && str_has(value, STR("."));
    Str rest = value;
    const bool is_absolute = str_eat(&rest, STR("/"));
    const size_t letters = str_eat_while(&rest, is_lower).length;
    return str_starts_any(value, starts, COUNT_OF(starts)) || str_has(value, STR("://")) ||
           is_address || (letters > 2 && str_at(rest, 0) == '/') ||
           (is_absolute && !has_random_run(value) && !is_random_base64(value));
}

static bool has_mark(Str value) {
    // A long random token holds a short word now and then, so only its start counts.
    enum {
        START_BYTES = 12
    };
    const bool is_long = value.length > (size_t)2 * START_BYTES;
    for (Str marks = secret_tables()->marks; marks.length > 0;) {
        const Str mark = str_next_field(&marks, ' ');
        if (is_long ? mark.length > 3 && str_has_nocase(str_head(value, START_BYTES), mark)
                    : str_has_nocase(value, mark)) {
            return true;
        }
    }
    return str_has_nocase(value, STR("xxxxxx")) || str_has(value, STR("******"));
}

// "$HF_TOKEN" and "$pw", but not "$3cr3t!".
static bool is_shell_variable(Str value) {
    if (!str_eat(&value, STR("$"))) {
        return false;
    }
    const Str name = str_eat_while(&value, is_word);
    return name.length == 0 ? value.length == 0 || is_one_of(value.data[0], "{(")
                            : count_of(name, is_lower) == 0 || count_of(name, is_digit) == 0;
}

bool is_stand_in(Str value) {
    return value.length == 0 || is_shell_variable(value) ||
           (is_one_of(value.data[0], "<{[%*(") && !has_random_run(value)) ||
           str_starts(value, STR("...")) || str_ends(value, STR("EXAMPLE")) || has_mark(value);
}

static bool is_code(const SecretValue *value) {
    for (Str starts = secret_tables()->code; starts.length > 0;) {
        if (str_starts(value->text, str_next_field(&starts, ' '))) {
            return true;
        }
    }
    Str rest = value->text;
    const Str name = str_eat_while(&rest, is_name_char);
    return value->quote == '\0' && is_one_of(str_at(rest, 0), "([") &&
           (!value->is_literal || count_of(name, is_code_char) == name.length);
}

static bool is_password(const SecretValue *value) {
    const Str text = value->text;
    // A usage line has "--hf_token HF_TOKEN".
    const bool is_variable =
        count_of(text, is_variable_char) == text.length && str_has(text, STR("_"));
    return (text.length >= SHORTEST_PASSWORD || value->is_cut) && !is_variable &&
           !is_one_of(text.data[0], "- ,)") && !is_among_words(text, secret_tables()->blanks) &&
           (value->is_literal || count_of(text, is_code_char) < text.length);
}

static bool is_key(const SecretValue *value) {
    const Str text = value->text;
    const bool is_name = str_has_nocase(text, STR("token")) || str_has(text, STR("_key")) ||
                         str_has(text, STR(".")) || is_one_of(text.data[0], "~-");
    // A debugger prints a function's arguments, which may be called "tokens".
    const bool is_pointer = str_starts(text, STR("0x")) && text.length <= LONGEST_POINTER;
    if (is_name || is_pointer || count_of(text, is_encoded_char) < text.length) {
        return false;
    }
    const size_t digits = count_of(text, is_digit);
    const bool is_mixed = count_of(text, is_upper) > 3 && count_of(text, is_lower) > 3;
    if (value->is_cut) {
        return digits > 0 || is_mixed;
    }
    return (text.length >= SHORTEST_KEY && digits > 1 && count_of(text, is_letter) > 1) ||
           (text.length >= SHORTEST_KEY_OF_LETTERS && is_mixed);
}

static bool is_random(Str text) {
    return !str_has(text, STR(" ")) &&
           (has_random_run(text) || is_random_base64(text) || is_uuid(text));
}

static bool is_hex_key(const SecretValue *value) {
    Str text = value->text;
    str_eat(&text, STR("local-"));
    return count_of(text, is_hex_digit) == text.length &&
           (text.length == HEX_KEY_LENGTH || (value->is_cut && text.length > 3));
}

bool is_secret(const SecretValue *value, Suspicion suspicion) {
    if (suspicion == SUSPECT_NONE || value->text.length == 0) {
        return false;
    }
    const bool is_suspect = is_hex_key(value) ||
                            (suspicion >= SUSPECT_RANDOM && is_random(value->text)) ||
                            (suspicion >= SUSPECT_KEY && is_key(value)) ||
                            (suspicion >= SUSPECT_ANY && is_password(value));
    return is_suspect && !is_stand_in(value->text) && !is_path(value->text) && !is_code(value);
}

bool is_secret_text(Str text, Suspicion suspicion) {
    return is_secret(&(SecretValue){text, text, .is_literal = true}, suspicion);
}

Str secret_of_pair(Str pair, Suspicion of_user) {
    Str password = pair;
    const Str user = str_next_field(&password, ':');
    const bool has_password =
        !is_stand_in(password) && !is_among_words(password, secret_tables()->blanks);
    // Beside a password, a user with digits in the name is still only a user.
    if (is_secret_text(user, has_password ? SUSPECT_RANDOM : of_user)) {
        return has_password ? pair : user;
    }
    return has_password ? password : (Str){0};
}
