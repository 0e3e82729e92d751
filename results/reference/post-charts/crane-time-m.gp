# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-m"
width = 960; height = 647; inset = 0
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
10 99.4286 90.6866 175.737
17 206.375 205.854 216.638
28 398.983 390.843 411.183
46 702.184 684.979 1093.84
77 1163.86 1146.9 1194.52
130 1961.86 1906.05 2033.57
220 3288.76 3263.42 3441.73
360 5426.76 5320.04 5497.13
600 8639.46 8536.74 9112.6
1000 13145.4 13074.5 13290.8
END

# size median_ns low_ns high_ns
$data2_top_index << END
10 465.645 432.158 641.859
17 454.681 438.993 466.463
28 482.955 454.344 510.786
46 505.48 481.07 946.086
77 562.95 549.23 568.157
130 677.451 658.718 692.413
220 964.235 942.577 981.187
360 1538.47 1507.44 1586.66
600 2912.6 2834.24 2952.92
1000 3792.18 3775.96 3815.87
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
10 642.99 621.068 871.43
17 627.055 619.13 642.504
28 648.075 633.374 676.542
46 677.742 653.795 1235.44
77 704.233 692.124 728.325
130 814.586 802.936 840.035
220 1122.33 1096.36 1227.88
360 1728.45 1649.48 1788.15
600 3041.42 2999.44 3086.2
1000 4039.36 4018.83 4102.43
END

# size median_ns low_ns high_ns
$data4_tuned << END
10 194.951 171.468 221.87
17 226.024 213.291 231.117
28 269.337 260.002 282.475
46 299.29 283.567 411.781
77 355.401 343.889 369.404
130 387.007 382.131 397.997
220 518.792 508.538 529.991
360 720.082 695.705 757.629
600 985.948 968.562 1001.41
1000 1380.47 1368.88 1390.61
END

set label "column_scan → tuned: 13.1 μs → 1.38 μs at the judge\047s maximum" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · columns of random heights, random moves · n = 30" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [9.228018e+00:1.083656e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "1k" 1000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [6.247626e+01:1.929213e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "500 ns" 500, "5 μs" 5000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(195.56), py(426.04) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(287.17), py(373.3) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(333.96), py(350.75) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum m = 1k" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(143.77) left font bold(15) tc rgb "#B85100" front
set label "column_stacks" at screen px(823.85), py(218.8) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.5), py(223.77) to screen px(819.85), py(218.8) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "top_index" at screen px(823.85), py(237.8) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.5), py(232.83) to screen px(819.85), py(237.8) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(301.02) left font bold(15) tc rgb "#A84D80" front
set label "near 18" at screen px(203.34), py(443.31) left font regular(14) tc rgb ink front
set label "near 33" at screen px(287.17), py(334.8) center font regular(14) tc rgb ink front
set arrow from screen px(287.17), py(365.3) to screen px(287.17), py(346.3) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 45" at screen px(333.96), py(312.25) center font regular(14) tc rgb ink front
set arrow from screen px(333.96), py(342.75) to screen px(333.96), py(323.75) nohead lc rgb ink lw 0.7 dt 1 back
set label "m (moves)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(621) left font regular(13) tc rgb muted front
plot $data1_column_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_top_index using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_column_stacks using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data1_column_scan using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_column_scan using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_top_index using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_top_index using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_column_stacks using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_column_stacks using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_tuned using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_tuned using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7"
unset label; unset arrow; unset object
unset multiplot
unset output
