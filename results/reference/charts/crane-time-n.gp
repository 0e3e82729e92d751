# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-n"
width = 960; height = 667; inset = 0
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"
code_typeface = "DejaVu Sans Mono"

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
    code_typeface = "DejaVu Sans Mono&#44;Menlo&#44;Consolas&#44;monospace"
    set terminal svg noenhanced size width, height background rgb paper \
        font typeface.",15" fontscale type_scale
    dot = 2.0 / 3; diamond = 0.75 * dot
}
if (!exists("to_standard_output")) set output name.".".image

# Text and rules are placed in pixels from the top left corner; data is placed by the axes.
px(x) = 1.0 * (inset + x) / width
py(y) = 1 - 1.0 * y / height
regular(size) = sprintf("%s,%g", typeface, size)
bold(size) = sprintf("%s Bold,%g", typeface, size)
formula(size) = sprintf("%s,%g", formula_typeface, size - 1)
bold_formula(size) = sprintf("%s Bold,%g", formula_typeface, 0.85 * size)
code(size) = sprintf("%s,%g", code_typeface, size)

set dashtype 2 (9, 6)
set dashtype 3 (3, 5)
set style fill solid noborder
set errorbars 1.2
set pointintervalbox 0
set clip two
unset key
set multiplot

# size median_ns low_ns high_ns
$data1_column_scan << END
5 2186.73 1882.35 4159.72
6 2585.61 2357.31 3364.19
7 2915.92 2771.77 3095.73
9 3856.82 3663.28 7107.78
10 3982.06 3923.59 4267.85
12 4972.6 4780.35 5156.21
15 6140.98 5970.07 7431.3
18 7548.66 7398.41 8048.98
21 8800.3 8673.7 8958.99
25 10689.1 10422.7 10911.5
30 13145.4 13074.5 13290.8
END

# size median_ns low_ns high_ns
$data2_top_index << END
5 767.421 745.033 1298.65
6 800.886 781.479 869.666
7 890.347 867.741 960.47
9 1081.76 1049.71 1185.49
10 1146.64 1113.21 1198.32
12 1327.95 1299.85 1360.63
15 1595.52 1547.43 1680.98
18 1919.9 1874.73 1986.24
21 2353.39 2278.08 2383.85
25 3084.09 2996.4 3249.65
30 3792.18 3775.96 3815.87
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
5 595.22 571.192 606.55
6 619.771 600.986 675.83
7 712.582 678.616 834.947
9 887.746 857.15 1395.44
10 975.517 941.846 1018.09
12 1167.82 1147.67 1243.22
15 1502.93 1458.96 1586.96
18 1886.02 1860.3 1946.35
21 2340.62 2300.87 2448.84
25 3142.74 3031.41 3252.13
30 4039.36 4018.83 4102.43
END

# size median_ns low_ns high_ns
$data4_tuned << END
5 1096.59 1069.48 1394.29
6 1059.95 1036.35 1333.75
7 1071.18 1028.48 1136.91
9 1082.55 1055.12 1338.02
10 1061.8 1043.27 1119.01
12 1059.65 1038.32 1092.2
15 1105.33 1086.37 1127.03
18 1153.89 1134.87 1192.43
21 1177.24 1167.96 1230.89
25 1283.19 1239.34 1332.01
30 1380.47 1368.88 1390.61
END

# size median_ns low_ns high_ns
$data5_read_floor << END
5 35.2393 34.6854 52.9786
6 38.8442 38.4 39.7276
7 49.9458 45.7361 69.9111
9 37.1222 36.3622 41.9394
10 37.2398 36.8581 39.3495
12 38.3042 37.9856 44.797
15 41.883 41.1446 43.7895
18 47.2835 46.3251 47.6675
21 51.2892 50.4914 57.5587
25 67.1643 64.7795 71.1271
30 75.1132 74.9627 75.6066
END

set label "tuned is 9.49× faster than column_scan at n = 30" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [4.846124e+00:3.095257e+01]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "20" 20, "5" 5, "30" 30)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.223993e+01:2.072836e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(409.49), py(290.91) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(337.13), py(289.8) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 30" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(143.64) left font bold(15) tc rgb "#B85100" front
set label "column_stacks" at screen px(823.85), py(205.02) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.47), py(210.24) to screen px(819.85), py(205.02) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "top_index" at screen px(823.85), py(224.02) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.47), py(218.8) to screen px(819.85), py(224.02) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(275.49) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(445.8) left font regular(14) tc rgb muted front
set label "near 11" at screen px(429.99), py(260.9) left font regular(14) tc rgb ink front
set arrow from screen px(415.14), py(285.25) to screen px(428.58), py(271.82) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 9" at screen px(329.35), py(272.53) right font regular(14) tc rgb ink front
set label "n (board side)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_column_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_top_index using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_column_stacks using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_column_scan using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_column_scan using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_top_index using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_top_index using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_column_stacks using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_column_stacks using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_tuned using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_tuned using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with lines lw 1.4 lc rgb "#8B949E", \
     $data5_read_floor using 1:2 with points pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
