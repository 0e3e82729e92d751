# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-time-n"
width = 960; height = 699
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"

if (image eq "png") {
    zoom = 1.5
    set terminal pngcairo noenhanced size int(zoom * width), int(zoom * height) \
        background rgb paper font typeface.",15" fontscale 0.75 * zoom * type_scale \
        linewidth zoom dashlength 2
    dot = zoom; diamond = dot
}
if (image eq "pdf") {
    set terminal pdfcairo noenhanced size width / 72.0, height / 72.0 background rgb paper \
        font typeface.",15" fontscale 0.75 * type_scale linewidth 2 dashlength 2
    dot = 1.0; diamond = dot
}
if (image eq "svg") {
    # An SVG uses its reader's fonts. gnuplot splits a font at a comma, so commas are entities.
    typeface = "NanumGothic&#44;Arial&#44;Apple SD Gothic Neo&#44;Malgun Gothic&#44;sans-serif"
    formula_typeface = "DejaVu Sans&#44;Verdana&#44;sans-serif"
    set terminal svg noenhanced size width, height background rgb paper \
        font typeface.",15" fontscale type_scale
    dot = 2.0 / 3; diamond = 0.75 * dot
}
if (!exists("to_standard_output")) set output name.".".image

# Text and rules are placed in pixels from the top left corner; data is placed by the axes.
px(x) = 1.0 * x / width
py(y) = 1 - 1.0 * y / height
regular(size) = sprintf("%s,%g", typeface, size)
bold(size) = sprintf("%s Bold,%g", typeface, size)
formula(size) = sprintf("%s,%g", formula_typeface, size - 1)
bold_formula(size) = sprintf("%s Bold,%g", formula_typeface, 0.85 * size)

set dashtype 2 (9, 6)
set dashtype 3 (3, 5)
set style fill solid noborder
set errorbars 1.2
set pointintervalbox 0
set clip two
unset key
set multiplot

# size median_ns low_ns high_ns
$data1_dfs << END
6 327.338 205.873 337.811
12 2725.38 2644.35 3166.88
18 20455.5 19345.1 22785.8
24 164919 143044 193037
30 1.32791e+06 766001 1.65097e+06
36 1.40018e+07 2.82324e+06 2.02668e+07
42 5.61266e+07 2.36333e+07 1.86228e+08
48 1.18953e+09 5.18337e+08 1.86073e+09
END

# size median_ns low_ns high_ns
$data2_greedy_loops << END
6 78.3625 49.0278 82.6568
12 101.925 99.6384 107.259
18 175.242 170.952 180.657
24 317.401 276.267 368.399
30 536.12 391.076 560.389
36 857.587 712.83 903.809
42 756.328 710.799 1184.82
48 1455.44 1327.38 1525.55
54 1380.66 1267.13 1967.98
60 2479.83 1812.74 2605.66
66 3305.44 2040.06 3437.31
90 7424.79 6590.98 7671.32
132 15934.8 15042.9 19873.7
180 34642.2 33003.9 35396.9
258 87313.7 66927.4 118766
360 190645 177585 270990
504 955953 474902 1.0325e+06
708 2.01279e+06 1.3925e+06 2.3362e+06
996 4.82539e+06 3.77502e+06 5.24873e+06
END

# size median_ns low_ns high_ns
$data3_greedy_set << END
6 168.141 123.233 180.067
12 395.214 380.117 453.554
18 952.256 932.157 994.46
24 1715.83 1690.31 1765.36
30 2951.98 2469.06 3069.35
36 4227.91 4033.73 4345.61
42 4547.79 4399.64 5887.53
48 6586.23 6271.48 7048.63
54 7094.49 6902.09 7945.93
60 9653.7 8901.56 9910.6
66 10815.2 9779.27 11648.5
90 19381.9 18513.3 19915.9
132 34097.8 32226.2 35787.9
180 54774.6 53451.6 56804
258 95128.1 86229.8 103089
360 170883 165084 188890
504 304934 284721 312868
708 531386 515939 591732
996 1.01537e+06 1.00186e+06 1.03712e+06
END

# size median_ns low_ns high_ns
$data4_pair_counts << END
6 57.2869 27.3802 67.4708
12 33.3293 32.5015 35.9117
18 41.5668 39.8264 46.7529
24 59.9981 46.9944 78.9676
30 92.0232 53.0722 108.288
36 139.476 96.8829 157.333
42 65.0181 63.6238 152.683
48 143.515 123.027 146.462
54 78.9965 77.9298 109.983
60 170.079 83.3169 182.27
66 146.484 89.5255 213.33
90 236.271 215.503 263.739
132 328.089 319.311 360.002
180 350.555 339.496 377.788
258 316.217 306.433 496.968
360 727.143 438.01 832.877
504 724.623 571.55 1350.47
708 1390.42 773.317 1787.5
996 1742.41 1119.97 1840.41
END

# size median_ns low_ns high_ns
$data5_read_floor << END
6 16.998 8.76741 18.2908
12 5.73414 5.49451 6.41133
18 6.34108 6.09639 6.65281
24 11.8456 6.72232 15.9139
30 11.0169 6.86589 11.9579
36 14.9952 14.2913 15.2939
42 7.95914 7.72231 14.3251
48 13.9243 12.9311 15.0676
54 10.5686 8.58289 16.5087
60 14.3231 9.76411 14.9615
66 13.6928 8.73824 16.4877
90 17.8691 15.1388 18.7169
132 16.4423 16.0232 17.1481
180 17.194 16.7618 17.8373
258 19.5357 16.1383 23.0299
360 29.7515 24.7382 39.9073
504 35.7556 28.1711 37.4232
708 46.0398 37.4546 50.9636
996 60.4659 52.4088 63.4912
END

# size projected_ns
$data6_dfs << END
48 1.18953e+09
48.395 1.36953e+09
48.7933 1.5786e+09
49.1949 1.82171e+09
49.5998 2.10474e+09
50.008 2.43464e+09
50.4196 2.81961e+09
50.8345 3.26942e+09
51.2529 3.79559e+09
51.6747 4.41187e+09
52.1 5.13456e+09
52.5288 5.9831e+09
52.9611 6.98064e+09
53.3969 8.15485e+09
53.8364 9.53877e+09
54.2795 1.1172e+10
54.7262 1.31018e+10
55.1766 1.53851e+10
55.6307 1.80903e+10
56.0885 2.12996e+10
56.5501 2.51119e+10
57.0156 2.96466e+10
57.4848 3.50482e+10
57.9579 4.14909e+10
58.4349 4.91863e+10
END

set label "pair_counts is 618× faster than greedy_set at n = 996\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "dfs takes more than 10 s at n = 54" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call, log-log · random input" at screen px(30), py(102.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(779.348)
set tmargin at screen py(149); set bmargin at screen py(549)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.466958e+00:1.093112e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "996" 996)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.117082e+00:4.918632e+10]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10)
set grid ytics back lt 1 lw 1 lc rgb faint
set arrow from screen px(386.4), py(170) to screen px(396.4), py(180) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(386.4), py(180) to screen px(396.4), py(170) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set label "" at screen px(608.9), py(360.34) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(767.35), py(147) to screen px(767.35), py(549) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 996" at screen px(767.35), py(130) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(175) to screen px(779.35), py(175) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(162) left font regular(14) tc rgb "#B42318" front
set label "dfs" at screen px(399.18), py(192.28) left font bold(15) tc rgb "#B85100" front
set label "timed out after 10 s" at screen px(399.18), py(210.28) left font regular(14) tc rgb muted front
set label "greedy_loops" at screen px(795.35), py(299.64) left font bold(15) tc rgb "#0072B2" front
set label "greedy_set" at screen px(795.35), py(325.07) left font bold(15) tc rgb "#966700" front
set label "pair_counts" at screen px(795.35), py(429) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(795.35), py(483.86) left font regular(14) tc rgb muted front
set label "near 290" at screen px(613.02), py(380.04) left font regular(14) tc rgb ink front
set label "n (cards)" at screen px(437.67), py(592) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(616) to screen px(52), py(630) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(225.06), py(623) to screen px(247.06), py(623) nohead lc rgb muted lw 1.6 dt 2 back
set label "projection, not measured" at screen px(253.06), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(445.46), py(618) to screen px(455.46), py(628) nohead lc rgb muted lw 2.2 dt 1 front
set arrow from screen px(445.46), py(628) to screen px(455.46), py(618) nohead lc rgb muted lw 2.2 dt 1 front
set label "timed out: a limit, not a time" at screen px(464.46), py(623) left font regular(14) tc rgb muted front
set label "" at screen px(684.79), py(623) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(698.79), py(623) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input." at screen px(30), py(653) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(673) left font regular(13) tc rgb muted front
plot $data1_dfs using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_greedy_set using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_pair_counts using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_dfs using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data6_dfs using 1:2 with lines lw 1.6 dt 2 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:2 with linespoints lw 2.2 pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_greedy_set using 1:2 with linespoints lw 2.2 pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_pair_counts using 1:2 with linespoints lw 2.2 pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with linespoints lw 1.4 pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
