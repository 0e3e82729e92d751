// Numbers as people read them, the same in every locale. Use as `units_time(ns).text`, within one
// expression.
#pragma once

#include <stdint.h>

typedef struct {
    char text[40];
} Amount;

Amount units_time(double nanoseconds); // three digits: "850 ns", "12.3 μs", "10 s"
Amount units_bytes(double bytes);      // "120 B", "1.14 MiB"
Amount units_short(double count);      // three digits: "996", "1k", "300k", "1.5M"
Amount units_grouped(int64_t count);   // exact: "300,000"
Amount units_number(double value);     // three digits: "0.0123", "1.25", "12,300"; near 1, "1.004"
Amount units_ratio(double ratio);      // "1.25×", "12,300×"
Amount units_percent(double fraction); // two digits: "0.12%", "35%"
Amount units_duration(double seconds); // "42 s", "3 min 5 s"

// A positive estimate, cut to the two digits that it bears by floor, round or ceil.
double units_two_digits(double value, double (*to_whole)(double));
