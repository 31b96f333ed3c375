#include "sim/tuning/tuning.h"

#include <stdio.h>
#include <string.h>

const char *mover_name(LwMover mover)
{
    return lw_mover_info(mover)->name;
}

Tuning tuning_default(LwMover mover)
{
    Tuning tuning = {.body = lw_settings_default(mover), .steering = lw_steering_default()};
    tuning.body.mask = EVERY_LAYER;
    for (int i = 0; i < LW_MAX_LINKS; i++) {
        tuning.weights[i] = 1;
    }
    return tuning;
}

const Parameter *parameter_named(const char *name)
{
    int index = find_name(parameter_names(), name);
    if (index < 0) {
        give_up("the source names a parameter that is not in the table");
    }
    return parameter_at(index);
}

float parameter_get(const Parameter *parameter, const Tuning *tuning)
{
    const void *field = (const char *)tuning + parameter->offset;
    if (parameter->type == PARAMETER_NUMBER) {
        return *(const float *)field;
    }
    return (float)(parameter->type == PARAMETER_SWITCH ? *(const bool *)field
                                                       : *(const uint32_t *)field);
}

void parameter_put(const Parameter *parameter, Tuning *tuning, float value)
{
    void *field = (char *)tuning + parameter->offset;
    if (parameter->type == PARAMETER_NUMBER) {
        *(float *)field = value;
    } else if (parameter->type == PARAMETER_SWITCH) {
        *(bool *)field = value != 0;
    } else {
        *(uint32_t *)field = (uint32_t)value;
    }
}

bool parameter_set(const Parameter *parameter, Tuning *tuning, float value, Problem *problem)
{
    const Range range = parameter->allowed;
    const bool fits = number_check_range(value, parameter->name, range.low, range.high, problem);
    if (fits) {
        parameter_put(parameter, tuning, value);
    }
    return fits;
}

static bool read_layers(const char *text, const char *name, int *bits, Problem *problem)
{
    *bits = same_word(text, "all") ? EVERY_LAYER : 0;
    if (same_word(text, "all") || same_word(text, "none")) {
        return true;
    }
    Word word;
    while (take_word(&text, &word)) {
        int layer = 1;
        if (!number_read_int(word.text, name, 1, LAYER_COUNT, &layer, problem)) {
            return false;
        }
        *bits |= 1 << (layer - 1);
    }
    return *bits != 0 || fail_with(problem, "%s takes layer numbers, or all, or none", name);
}

bool parameter_read(const Parameter *parameter, const char *text, float *value, Problem *problem)
{
    const char *name = parameter->name;
    const Range range = parameter->allowed;
    if (parameter->type == PARAMETER_NUMBER) {
        return number_read_between(text, name, range.low, range.high, value, problem);
    }
    int whole = 0;
    bool ok = false;
    if (parameter->type == PARAMETER_WHOLE) {
        ok = number_read_int(text, name, (int)range.low, (int)range.high, &whole, problem);
    } else if (parameter->type == PARAMETER_LAYERS) {
        ok = read_layers(text, name, &whole, problem);
    } else if (parameter->type == PARAMETER_SWITCH) {
        bool on = false;
        ok = read_switch(text, name, &on, problem);
        whole = on;
    } else {
        const Choices choices = parameter_choices(parameter);
        ok = read_choice(text, name, FIRST_NAMES_OF(choices.names, choices.count), &whole, problem);
        whole += (int)range.low;
    }
    *value = (float)whole;
    return ok;
}

static ValueText layers_text(int bits)
{
    if (bits == EVERY_LAYER || bits == 0) {
        return bits ? (ValueText){"all"} : (ValueText){"none"};
    }
    ValueText out = {""};
    for (int layer = 1; layer <= LAYER_COUNT; layer++) {
        size_t length = strlen(out.text);
        if (bits & (1 << (layer - 1))) {
            snprintf(out.text + length, sizeof out.text - length, length ? " %d" : "%d", layer);
        }
    }
    return out;
}

ValueText parameter_text(const Parameter *parameter, float value)
{
    if (parameter->type == PARAMETER_LAYERS) {
        return layers_text((int)value);
    }
    if (parameter->type == PARAMETER_SWITCH) {
        return value != 0 ? (ValueText){"on"} : (ValueText){"off"};
    }
    const Choices choices = parameter_choices(parameter);
    ValueText out;
    string_copy(out.text, sizeof out.text,
                choices.count > 0 ? choices.names[(int)(value - parameter->allowed.low)]
                                  : number_text(value).text);
    return out;
}

bool parameter_is_movement(const Parameter *parameter)
{
    return parameter->audience < FOR_MINDS;
}

static bool mover_reads(LwMover mover, const Parameter *parameter)
{
    const char *const *field = lw_mover_info(mover)->fields;
    while (*field && strcmp(*field, parameter->name) != 0) {
        field++;
    }
    return *field != NULL;
}

bool parameter_moves(const Parameter *parameter, const LwSettings *settings)
{
    switch (parameter->audience) {
    case FOR_ALL:
        return true;
    case FOR_SOME_MOVERS:
        return mover_reads(settings->mover, parameter);
    case FOR_TIMED_BOOST:
        return settings->boost_style != LW_BOOST_HOLD;
    case FOR_DASH:
        return settings->boost_style == LW_BOOST_DASH;
    case FOR_SOFT_CONTACT:
        return lw_settings_soft(settings);
    default:
        return false;
    }
}

int parameter_link(const Parameter *parameter)
{
    return (int)((parameter->offset - offsetof(Tuning, weights)) / sizeof(float));
}

bool tunings_equal(const Tuning *a, const Tuning *b)
{
    for (int i = 0; i < parameter_count(); i++) {
        if (parameter_get(parameter_at(i), a) != parameter_get(parameter_at(i), b)) {
            return false;
        }
    }
    return true;
}
