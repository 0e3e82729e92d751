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
px(x) = 1.0 * (inset + x) / width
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
5 3855.57 3658.87 4214.93
6 4428.03 4316.59 5023.48
7 5351.96 5013.48 6188.94
9 6491.48 6345.84 6659.72
10 7859.49 7755.46 9276.03
12 8902.93 8488.21 9727.74
15 11739.3 11289.8 12803.2
18 13583.8 13388.3 16267.9
21 15728.2 15349.5 18931.4
25 18689.7 17866.7 19718.5
30 21481.7 21451.7 21501.7
END

# size median_ns low_ns high_ns
$data2_top_index << END
5 837.609 830.087 854.176
6 910.742 894.261 947.569
7 993.55 956.681 1023.83
9 1123.46 1087.79 1178.19
10 1182.54 1160.59 1209.4
12 1371.3 1330.33 1418.26
15 1641.69 1619.68 1737.61
18 2003.33 1967.78 2110.77
21 2399.55 2348.51 2440.04
25 3037.55 2987.97 3096.35
30 3883.59 3874.38 3898.16
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
5 821.225 802.58 836.24
6 890.066 882.263 898.85
7 952.344 945.582 983.623
9 1084.46 1075.94 1112.68
10 1177.79 1165.94 1218.11
12 1360.21 1355.66 1362.77
15 1667 1656.98 1714.94
18 2026.9 2013.12 2043.44
21 2447.66 2428.98 2482.07
25 3115.47 3097.97 3138.19
30 4026.08 4019.54 4033.91
END

# size median_ns low_ns high_ns
$data4_tuned << END
5 1288.58 1272.53 1321.79
6 1269.5 1250.62 1315.74
7 1266.52 1248.23 1316.63
9 1272.08 1263.02 1300.72
10 1263.98 1255.86 1306.9
12 1291.08 1264.41 1304.78
15 1334.06 1302.54 1400.37
18 1383.94 1359.74 1416.85
21 1471.69 1437.24 1542.73
25 1587.14 1549.93 1615.09
30 1702.5 1698.18 1705.02
END

# size median_ns low_ns high_ns
$data5_read_floor << END
5 63.1536 61.0107 64.7973
6 71.8912 68.5524 76.8354
7 80.7811 78.0358 83.818
9 58.9423 56.5375 63.0539
10 61.035 57.4818 65.3673
12 64.7389 61.5107 69.3429
15 71.3133 67.0464 74.304
18 79.6596 76.4226 86.9397
21 85.3707 82.2582 93.075
25 103.033 93.9796 105.217
30 110.557 109.782 111.322
END

set label "tuned is 12.6× faster than column_scan at n = 30" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [4.846124e+00:3.095257e+01]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "20" 20, "5" 5, "30" 30)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.627170e+01:3.351518e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(414.74), py(308.27) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 30" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(143.05) left font bold(15) tc rgb "#B85100" front
set label "column_stacks" at screen px(823.85), py(232.69) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.39), py(238.48) to screen px(819.85), py(232.69) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "top_index" at screen px(823.85), py(251.69) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.39), py(245.9) to screen px(819.85), py(251.69) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(291.55) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(451.72) left font regular(14) tc rgb muted front
set label "near 11" at screen px(435.25), py(278.27) left font regular(14) tc rgb ink front
set arrow from screen px(420.4), py(302.62) to screen px(433.83), py(289.18) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (board side)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The read floor only reads the input. 1 of 2 crossovers are marked." at screen px(30), py(621) left font regular(13) tc rgb muted front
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
