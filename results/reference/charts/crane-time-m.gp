# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-m"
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
10 227.399 225.184 234.883
17 376.789 372.951 381.646
28 611.391 600.446 628.521
46 1005.92 986.47 1061.72
77 1657.42 1635.63 1678.74
130 2830.02 2786.37 2896.81
220 4820.88 4727.76 5085.7
360 8000.68 7810.69 8768.24
600 14124 13138.8 14762.8
1000 21481.7 21451.7 21501.7
END

# size median_ns low_ns high_ns
$data2_top_index << END
10 568.923 560.785 580.12
17 572.293 568.907 590.21
28 598.84 590.619 614.103
46 644.883 630.101 680.229
77 709.975 686.591 756.708
130 834.254 811.293 876.161
220 1128.98 1086.09 1158.85
360 1737.82 1663.69 1828.7
600 2995.57 2967.9 3029.45
1000 3883.59 3874.38 3898.16
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
10 685.509 676.924 711.317
17 693.718 685.255 702.639
28 728.391 714.583 753.941
46 828.382 746.819 975.881
77 821.925 807.577 865.462
130 975.957 934.605 1019.8
220 1243.16 1207.51 1351.85
360 1785.07 1767.98 1832.08
600 3205.87 3112.27 3240.94
1000 4026.08 4019.54 4033.91
END

# size median_ns low_ns high_ns
$data4_tuned << END
10 237.925 233.516 244.537
17 301.312 295.107 305.475
28 360.995 356.966 369.964
46 439.492 425.362 448.293
77 524.136 513.939 530.14
130 533.361 529.278 547.446
220 695.764 676.409 732.998
360 974.592 937.28 991.691
600 1302.82 1269.57 1321.28
1000 1702.5 1698.18 1705.02
END

# size median_ns low_ns high_ns
$data5_read_floor << END
10 74.1026 71.5837 85.1583
17 76.3546 73.8263 80.7095
28 76.7716 73.9083 80.1698
46 86.19 80.1078 92.5609
77 83.1043 81.2984 84.4731
130 83.5758 79.8725 87.9385
220 91.5238 85.3568 96.0429
360 93.1058 90.3243 98.4896
600 104.775 102.213 109.02
1000 110.557 109.782 111.322
END

set label "tuned is 12.6× faster than column_scan at m = 1k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · n = 30" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [9.228018e+00:1.083656e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "1k" 1000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.674140e+01:3.292951e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(258.23), py(361.57) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(295.08), py(346.06) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum m = 1k" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(143.06) left font bold(15) tc rgb "#B85100" front
set label "column_stacks" at screen px(823.85), py(236.79) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.4), py(242.55) to screen px(819.85), py(236.79) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "top_index" at screen px(823.85), py(255.79) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.4), py(250.03) to screen px(819.85), py(255.79) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(297.7) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(464.49) left font regular(14) tc rgb muted front
set label "near 27" at screen px(237.73), py(331.56) right font regular(14) tc rgb ink front
set arrow from screen px(252.57), py(355.91) to screen px(239.14), py(342.48) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 35" at screen px(309.31), py(301.33) left font regular(14) tc rgb ink front
set arrow from screen px(298.08), py(338.65) to screen px(308.56), py(312.69) nohead lc rgb ink lw 0.7 dt 1 back
set label "m (moves)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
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
