// Reads what a call says, and who makes it.
#include "server/routes/call.h"

#include "base/text.h"

const char *call_field(const ApiCall *call, const char *name) {
    const char *text = json_string_value(json_object_get(call->fields, name));
    return text ? text : "";
}

void call_refuse_field(ApiCall *call, const char *name) {
    if (!call->has_bad_field) {
        call->has_bad_field = true;
        json_object_set_new(call->details, "field", json_string(name));
    }
}

Problem call_fields_problem(const ApiCall *call) {
    return call->has_bad_field ? PROBLEM_BAD_FIELD : PROBLEM_NONE;
}

// A number or a truth in place of a string must not pass for an absent field.
static Span checked_field(ApiCall *call, const char *name) {
    const json_t *value = json_object_get(call->fields, name);
    if (value && !json_is_string(value)) {
        call_refuse_field(call, name);
    }
    return span_of(call_field(call, name));
}

int64_t call_number(ApiCall *call, const char *name, int64_t most, int64_t absent) {
    Span text = checked_field(call, name);
    uint64_t number = 0;
    if (text.length > 0 && !span_number(text, (uint64_t)most, &number)) {
        call_refuse_field(call, name);
    }
    return text.length > 0 ? (int64_t)number : absent;
}

int call_choice(ApiCall *call, const char *name, const char *words, int absent) {
    Span text = checked_field(call, name);
    int index = word_index(words, text);
    if (text.length > 0 && index < 0) {
        call_refuse_field(call, name);
    }
    return index >= 0 ? index : absent;
}

void call_label(ApiCall *call, const char *name, char *label, size_t size) {
    if (!label_read(label, size, checked_field(call, name).start)) {
        label[0] = '\0';
        call_refuse_field(call, name);
    }
}

const char *call_text(ApiCall *call, const char *name, size_t most_bytes) {
    if (checked_field(call, name).length > most_bytes) {
        call_refuse_field(call, name);
    }
    return json_string_value(json_object_get(call->fields, name));
}

Problem call_identify(ApiCall *call) {
    Problem problem = account_of_session(call->api->database, call->session, &call->account);
    if (problem || !json_object_get(call->fields, "account")) {
        return problem;
    }
    uint64_t meant = 0;
    bool is_own = span_number(span_of(call_field(call, "account")), INT64_MAX, &meant) &&
                  (int64_t)meant == call->account.public_id;
    return is_own ? PROBLEM_NONE : PROBLEM_OTHER_ACCOUNT;
}
