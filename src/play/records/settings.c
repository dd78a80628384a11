// The settings in a profile: names and one-line values.
#include "play/records/profile.h"

// `setting_count` for one that is not there.
static int setting_index(const Profile *profile, Span name) {
    int index = 0;
    while (index < profile->setting_count && !span_is(name, profile->settings[index].name)) {
        index++;
    }
    return index;
}

const char *profile_setting(const Profile *profile, const char *name) {
    int index = setting_index(profile, span_of(name));
    return index < profile->setting_count ? profile->settings[index].value : "";
}

bool setting_is_fit(Span name, Span value) {
    return span_is_name(name, "._") && name.length < SETTING_NAME_SIZE &&
           value.length < SETTING_VALUE_SIZE && span_is_printable(value);
}

// A stored value gives way to one that was changed here. False if there is no room.
static bool put(Profile *profile, Span name, Span value, bool changed_here) {
    int index = setting_index(profile, name);
    if (index == PROFILE_MAX_SETTINGS) {
        return false;
    }
    Setting *setting = &profile->settings[index];
    bool is_new = index == profile->setting_count;
    if (is_new || changed_here || !setting->changed) {
        Text its_name = text_in(setting->name, sizeof setting->name);
        Text its_value = text_in(setting->value, sizeof setting->value);
        text_add_lower_case(&its_name, name);
        text_add_span(&its_value, value);
        setting->changed = changed_here;
        profile->setting_count += is_new;
    }
    return true;
}

bool profile_set(Profile *profile, Span name, Span value) {
    return setting_is_fit(name, value) && put(profile, name, value, true);
}

bool profile_take_stored(Profile *profile, Span name, Span value) {
    return put(profile, name, value, false);
}
