// Reads what a call says, and who makes it.
#include "server/routes/call.h"

#include "base/text.h"

const char *call_field(const Call *call, const char *name) {
    const char *text = json_string_value(json_object_get(call->fields, name));
    return text ? text : "";
}

Problem call_identify(Call *call) {
    Problem problem =
        account_of_session(call->api->database, call->request->session, &call->account);
    if (problem || !json_object_get(call->fields, "account")) {
        return problem;
    }
    uint64_t meant = 0;
    bool is_own = span_number(span_of(call_field(call, "account")), INT64_MAX, &meant) &&
                  (int64_t)meant == call->account.public_id;
    return is_own ? PROBLEM_NONE : PROBLEM_OTHER_ACCOUNT;
}
