# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-n"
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
5 6172.43 4422.28 6993.61
6 7148.36 5680.97 7785.85
7 8520.45 7866.59 11021.5
9 11882.1 9612.81 15187.4
10 11954.8 7530.95 12922.1
12 14170.3 12934.4 19603.1
15 16719.3 11637.7 17642.2
18 19947.3 12741.3 21626.6
21 24085.3 17908.7 26076.9
25 28099.2 27283 38434.1
30 34938.7 34423.7 36463.8
END

# size median_ns low_ns high_ns
$data2_top_index << END
5 1294.87 831.682 1438.4
6 1331.52 899.519 1446.12
7 1466.93 1276.83 1654.72
9 1592.91 1520.67 1713.53
10 1684.59 1557.1 2660.38
12 1803.34 1255.91 1875.19
15 2067.82 1877.31 2159.61
18 2370.5 1993.76 2523.84
21 2880.91 2306.87 2982.07
25 3636.66 3067.94 3848.83
30 4920.24 4749.74 5071.65
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
5 935.75 720.411 991.176
6 1021.03 920.596 1188.44
7 1137.99 1060.77 1507.88
9 1279.53 1134.48 1657.8
10 1379.08 1326.59 1597.17
12 1505.87 1426.69 1533.33
15 1756.54 1571.86 1946.37
18 2242.68 1935.99 2430.13
21 2759.08 2448.61 3069.98
25 3322.16 3069.42 3859.22
30 4519.02 4466.84 4625.38
END

# size median_ns low_ns high_ns
$data4_tuned << END
5 1510.33 1166.93 1609.8
6 1683.37 1501.17 2036.35
7 1657 1563.98 1859.7
9 1527.64 1310.04 1848.91
10 1776.46 1654.85 2321.5
12 1644.85 1549.29 1809.14
15 1645.11 1339.09 1841.62
18 1694.23 1296.04 2000.49
21 1991.6 1288.54 2243.03
25 2143.89 1962 2294.96
30 2484.32 2425.09 2570.14
END

# size median_ns low_ns high_ns
$data5_read_floor << END
5 75.7324 67.949 80.9381
6 94.9788 57.6947 109.098
7 106.357 102.182 112.255
9 64.2096 57.3661 67.6379
10 63.59 58.6181 71.8993
12 65.818 61.3003 71.1723
15 72.8166 63.4437 77.0385
18 84.0673 60.6416 99.3236
21 99.1207 72.7928 101.201
25 117.301 105.376 125.399
30 141.879 139.578 145.624
END

set label "tuned is 14.2× faster than column_scan at n = 30" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [4.846124e+00:3.095257e+01]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "20" 20, "5" 5, "30" 30)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.527873e+01:6.249698e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000, "50 μs" 50000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(482.87), py(311.53) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 30" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(148.1) left font bold(15) tc rgb "#B85100" front
set label "top_index" at screen px(823.85), py(245.7) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.51), py(250.62) to screen px(819.85), py(245.7) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "column_stacks" at screen px(823.85), py(264.7) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.51), py(259.79) to screen px(819.85), py(264.7) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(289.48) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(442.57) left font regular(14) tc rgb muted front
set label "near 13" at screen px(482.87), py(332.03) center font regular(14) tc rgb ink front
set label "n (board side)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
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
