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
    bool fit = span_is_name(name, "._") && name.length < SETTING_NAME_SIZE &&
               value.length < SETTING_VALUE_SIZE;
    for (size_t index = 0; fit && index < value.length; index++) {
        fit = (unsigned char)value.start[index] >= ' ';
    }
    return fit;
}

// NULL if there is no room for it.
static Setting *find_or_add(Profile *profile, Span name) {
    int index = setting_index(profile, name);
    if (index == PROFILE_MAX_SETTINGS) {
        return NULL;
    }
    Setting *setting = &profile->settings[index];
    if (index == profile->setting_count) {
        profile->setting_count++;
        Text text = text_in(setting->name, sizeof setting->name);
        text_add_lower_case(&text, name);
        setting->changed = false;
    }
    return setting;
}

static void write_value(Setting *setting, Span value) {
    Text text = text_in(setting->value, sizeof setting->value);
    text_add_span(&text, value);
}

bool profile_set(Profile *profile, Span name, Span value) {
    Setting *setting = setting_is_fit(name, value) ? find_or_add(profile, name) : NULL;
    if (setting) {
        write_value(setting, value);
        setting->changed = true;
    }
    return setting != NULL;
}

bool profile_take_stored(Profile *profile, Span name, Span value) {
    Setting *setting = find_or_add(profile, name);
    if (setting && !setting->changed) {
        write_value(setting, value);
    }
    return setting != NULL;
}
