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
10 231.101 216.571 239.393
17 528.61 391.592 551.179
28 788.38 639.096 887.039
46 1067.77 948.943 1499.1
77 2381.78 1718.21 2441.18
130 2817.13 2779.81 3260.67
220 4881.11 4648.58 6742.12
360 8363.27 7854.59 10106.6
600 17752.1 13368 21252.5
1000 28862.8 25080 32573.7
END

# size median_ns low_ns high_ns
$data2_top_index << END
10 700.85 673.264 855.902
17 842.29 681.532 895.864
28 801.253 724.622 879.496
46 873.663 747.144 1028.66
77 1063.42 835.69 1129.91
130 994.436 957.762 1137.6
220 1322.95 1249.9 1707.3
360 2129.38 1968.92 2208.51
600 4340.9 3627.08 4686.41
1000 5376.71 4909.92 5937.9
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
10 764.282 729.921 976.632
17 1133.98 768.645 1188.89
28 945.761 759.535 995.711
46 901.609 811.455 1264.63
77 1353.42 901.152 1405.79
130 1020.82 988.892 1328.9
220 1302.06 1261.67 1400.93
360 1961.6 1891.97 2449.09
600 3979.35 3494.66 4755.81
1000 5340.53 4689.86 5447
END

# size median_ns low_ns high_ns
$data4_tuned << END
10 213.117 201.554 257.645
17 389.17 266.151 482.317
28 443.664 300.115 488.029
46 515.856 386.809 819.473
77 984.481 530.613 1043.21
130 614.015 537.266 824.616
220 746.651 705.517 1338.39
360 1022.81 998.336 1029.88
600 1566.22 1376.29 2540.58
1000 2387.44 1939.01 2644.89
END

# size median_ns low_ns high_ns
$data5_read_floor << END
10 89.9863 77.327 120.715
17 119.955 78.4736 127.297
28 92.447 77.5944 126.734
46 90.845 77.4025 157.864
77 152.294 79.1114 160.15
130 86.5969 81.7461 129.05
220 88.2899 83.8642 146.142
360 96.6354 93.0757 158.297
600 173.772 108.376 197.824
1000 184.452 133.961 212.02
END

set label "tuned is 11.5× faster than column_scan at m = 1k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · n = 30" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [9.228018e+00:1.083656e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "1k" 1000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.923174e+01:5.116271e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000, "50 μs" 50000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(301.21), py(348.12) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(269.1), py(355.86) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum m = 1k" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(149.97) left font bold(15) tc rgb "#B85100" front
set label "top_index" at screen px(823.85), py(237.43) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.3), py(243.84) to screen px(819.85), py(237.43) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "column_stacks" at screen px(823.85), py(256.43) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.3), py(250.02) to screen px(819.85), py(256.43) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(293.49) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(440.94) left font regular(14) tc rgb muted front
set label "near 36" at screen px(315.44), py(303.39) left font regular(14) tc rgb ink front
set arrow from screen px(304.2), py(340.7) to screen px(314.69), py(314.74) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 29" at screen px(248.59), py(325.86) right font regular(14) tc rgb ink front
set arrow from screen px(263.44), py(350.21) to screen px(250.01), py(336.77) nohead lc rgb ink lw 0.7 dt 1 back
set label "m (moves)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input. The time limit is far above the chart." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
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
