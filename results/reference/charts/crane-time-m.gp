# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-m"
width = 960; height = 667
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
$data1_column_scan << END
10 236.122 175.012 265.225
17 430.713 303.472 453.471
28 634.674 525.19 756.128
46 1127.72 873.723 1254.35
77 2027.78 1497.25 2149.84
130 2722.74 2580.58 3394.28
220 6335.21 4812.05 6493.66
360 10731.9 8151.97 10921.4
600 18856.2 11728.9 21255.1
1000 34938.7 34423.7 36463.8
END

# size median_ns low_ns high_ns
$data2_top_index << END
10 619.01 487.963 684.749
17 635.758 484.533 691.459
28 603.533 542.356 653.028
46 648.397 572.466 705.916
77 805.279 654.277 844.995
130 955.405 862.492 1040.15
220 1311.53 1228.12 1502.45
360 1781.98 1517.3 1997.21
600 3839.61 3612.71 6054.17
1000 4920.24 4749.74 5071.65
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
10 768.786 573.097 962.606
17 802.586 576.588 956.232
28 724.014 646.841 883.16
46 980.985 929.635 1011.27
77 892.65 778.447 1031.36
130 868.258 821.361 1140.74
220 1380.68 1053.94 1515.19
360 2075.17 1672.97 2163.19
600 3394.38 3158.88 3864.9
1000 4519.02 4466.84 4625.38
END

# size median_ns low_ns high_ns
$data4_tuned << END
10 219.34 203.018 228.34
17 252.535 183.459 304.629
28 376.977 255.436 396.198
46 465.373 318.998 483.977
77 619.287 412.655 655.795
130 522.546 474.903 713.76
220 762.31 626.572 927.21
360 965.57 811.552 1255.41
600 1716.11 1095.88 1958.95
1000 2484.32 2425.09 2570.14
END

# size median_ns low_ns high_ns
$data5_read_floor << END
10 86.9893 55.9016 103.628
17 97.2508 62.8844 104.414
28 69.6889 57.91 100.716
46 91.7443 60.0235 101.915
77 88.1676 59.0878 103.889
130 89.4701 71.4612 108.495
220 101.09 62.4585 110.257
360 110.247 72.4601 115.521
600 124.405 121.119 154.799
1000 141.879 139.578 145.624
END

set label "tuned is 14.2× faster than column_scan at m = 1k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · n = 30" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [9.228018e+00:1.083656e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "1k" 1000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.444690e+01:5.917466e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000, "50 μs" 50000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(260.5), py(363.18) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(305.63), py(344.04) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum m = 1k" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(145.29) left font bold(15) tc rgb "#B85100" front
set label "top_index" at screen px(823.85), py(243.34) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.51), py(248.25) to screen px(819.85), py(243.34) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "column_stacks" at screen px(823.85), py(262.34) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.51), py(257.43) to screen px(819.85), py(262.34) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(287.25) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(440.99) left font regular(14) tc rgb muted front
set label "near 28" at screen px(260.5), py(324.68) center font regular(14) tc rgb ink front
set arrow from screen px(260.5), py(355.18) to screen px(260.5), py(336.18) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 38" at screen px(305.63), py(296.54) center font regular(14) tc rgb ink front
set arrow from screen px(305.63), py(336.04) to screen px(305.63), py(308.04) nohead lc rgb ink lw 0.7 dt 1 back
set label "m (moves)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input. The time limit is far above the chart." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_column_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_top_index using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_column_stacks using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_column_scan using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_top_index using 1:2 with linespoints lw 2.2 pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_column_stacks using 1:2 with linespoints lw 2.2 pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_tuned using 1:2 with linespoints lw 2.2 pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with linespoints lw 1.4 pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
