#include "plots/chart/axis.h"

#include "base/memory.h"
#include "base/units.h"

#include <math.h>
#include <stdio.h>

// A narrower range would make noise look like a finding.
static const double LEAST_SPAN = 2.5;

bool axis_can_show(double value) {
    return value > 1e-30 && value < 1e30;
}

void extent_add(Extent *extent, double value) {
    if (!axis_can_show(value))
        return;
    extent->low = extent->low > 0 ? fmin(extent->low, value) : value;
    extent->high = fmax(extent->high, value);
}

double axis_offset(const Axis *axis, double value) {
    if (axis->is_log)
        return axis->length * log(value / axis->low) / log(axis->high / axis->low);
    return axis->length * (value - axis->low) / (axis->high - axis->low);
}

double axis_value(const Axis *axis, double offset) {
    if (axis->is_log)
        return axis->low * pow(axis->high / axis->low, offset / axis->length);
    return axis->low + (axis->high - axis->low) * offset / axis->length;
}

bool axis_covers(const Axis *axis, double value) {
    return value >= axis->low && value <= axis->high;
}

static Amount tic_label(double value, Unit unit) {
    if (value == 0)
        return (Amount){"0"};
    switch (unit) {
    case UNIT_TIME:
        return units_time(value);
    case UNIT_BYTES:
        return units_bytes(value);
    case UNIT_RATIO:
        return units_ratio(value);
    default:
        return units_short(value);
    }
}

static void add_tic(Axis *axis, double value, Unit unit) {
    bool is_fraction = (unit == UNIT_COUNT || unit == UNIT_BYTES) && value != floor(value);
    if (axis->tic_count == MAX_TICS || !axis_covers(axis, value) || is_fraction)
        return;
    Tic *tic = &axis->tics[axis->tic_count++];
    tic->value = value;
    snprintf(tic->label, sizeof tic->label, "%s", tic_label(value, unit).text);
}

static void add_powers(Axis *axis, Unit unit, double base, double multiple) {
    for (long power = lround(log(axis->low) / log(base)) - 1;
         pow(base, (double)power) <= axis->high; power++)
        add_tic(axis, multiple * pow(base, (double)power), unit);
}

static void add_log_tics(Axis *axis, Unit unit, double spacing) {
    double least_step =
        fmax(axis_value(axis, spacing), axis_value(axis, axis->length / 12)) / axis->low;
    if (unit == UNIT_BYTES) {
        double base = 2;
        for (size_t i = 0; base < least_step; i++)
            base = i == 0 ? 4 : i == 1 ? 32 : base * 32;
        add_powers(axis, unit, base, 1);
        return;
    }
    double base = 10;
    while (base < least_step)
        base *= 10;
    add_powers(axis, unit, base, 1);
    double span = axis->high / axis->low;
    if (least_step <= 2 && span < 150) {
        add_powers(axis, unit, base, 2);
        add_powers(axis, unit, base, 5);
    } else if (least_step <= 3 && span < 500) {
        add_powers(axis, unit, base, 3);
    }
    if (least_step <= 1.33 && span < 6) {
        add_powers(axis, unit, base, 1.5);
        add_powers(axis, unit, base, 3);
        add_powers(axis, unit, base, 7);
    }
}

Axis axis_log(Extent extent, Unit unit, double length, double margin, double spacing) {
    if (extent.high == 0)
        extent = (Extent){1, 10};
    double widen = sqrt(fmax(1, LEAST_SPAN * extent.low / extent.high));
    double spare = pow(extent.high / extent.low * widen * widen, margin / (length - 2 * margin));
    Axis axis = {.is_log = true,
                 .low = extent.low / widen / spare,
                 .high = extent.high * widen * spare,
                 .length = length};
    add_log_tics(&axis, unit, spacing);
    return axis;
}

Axis axis_from_zero(double high, Unit unit, double length, double spacing) {
    static const double MULTIPLES[] = {1, 2, 5, 10};
    Axis axis = axis_plain(0, high, length);
    double least_step = axis_value(&axis, spacing);
    double step = 0;
    for (size_t i = 0; i < COUNT_OF(MULTIPLES) && step < least_step; i++)
        step = MULTIPLES[i] * pow(10, floor(log10(least_step)));
    for (int i = 0; i < MAX_TICS; i++)
        add_tic(&axis, i * step, unit);
    return axis;
}

Axis axis_plain(double low, double high, double length) {
    return (Axis){.low = low, .high = high, .length = length};
}

void axis_force_tic(Axis *axis, double value, Unit unit, double spacing) {
    size_t kept = 0;
    for (size_t i = 0; i < axis->tic_count; i++)
        if (fabs(axis_offset(axis, axis->tics[i].value) - axis_offset(axis, value)) >= spacing)
            axis->tics[kept++] = axis->tics[i];
    axis->tic_count = kept;
    add_tic(axis, value, unit);
}
