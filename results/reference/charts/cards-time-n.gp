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
6 169.209 164.828 193.325
12 2152.34 1973.8 2380.7
18 14713.1 14254.3 15870.6
24 109322 96378.2 122955
30 766601 579156 1.141e+06
36 8.79339e+06 2.51009e+06 1.3457e+07
42 4.80317e+07 1.60668e+07 1.4553e+08
48 7.4345e+08 3.49493e+08 1.13741e+09
END

# size median_ns low_ns high_ns
$data2_greedy_loops << END
6 42.8413 38.874 47.1557
12 95.6438 71.4769 100.228
18 145.066 124.371 151.378
24 214.794 197.688 230.828
30 305.201 290.851 388.237
36 515.309 419.276 555.632
42 694.937 538.178 745.824
48 873.367 671.908 972.708
54 1204.67 1088.74 1253.16
60 1133.42 1083.48 1330.33
66 1598.98 1407.12 1956.28
90 3273.27 2835.1 4160.32
132 9630.16 8735.4 10337.6
180 24644.2 23016 25435.2
258 62953.5 60889.8 67907.9
360 163338 135309 168996
504 419994 403242 447299
708 1.17742e+06 922581 1.26498e+06
996 3.22651e+06 3.02664e+06 3.29864e+06
END

# size median_ns low_ns high_ns
$data3_greedy_set << END
6 102.75 90.4958 119.693
12 321.263 291.927 365.406
18 663.397 621.901 719.759
24 1158.87 1110.12 1203
30 1743.82 1693.36 2106.47
36 2472.16 2339.44 2666.85
42 3328.95 2895.26 3708.91
48 4057.47 3703.89 4587.88
54 5385.13 5045.18 5634
60 5631.1 5289.3 6078.56
66 6539.79 6220.73 7316.45
90 11315.5 10038 12795.9
132 21016.4 19258.8 22071.9
180 35890.2 34984.7 37388.6
258 64072.9 62198.8 66385.8
360 108365 92966.3 113249
504 194928 186084 203740
708 351048 301770 368740
996 675407 657490 691365
END

# size median_ns low_ns high_ns
$data4_pair_counts << END
6 32.627 30.2011 34.8182
12 39.9606 32.8243 41.68
18 41.3761 36.3865 43.7705
24 45.2813 40.5929 47.7477
30 49.997 44.5514 63.6923
36 77.1785 59.7071 80.2937
42 71.0028 54.8867 91.4112
48 80.7417 62.842 89.8198
54 100.03 92.0243 106.042
60 76.1828 70.9892 106.935
66 86.2387 77.6206 117.653
90 121.442 101.427 155.538
132 235.147 187.015 255.109
180 308.444 299.415 317.516
258 396.829 380.659 423.376
360 505.352 380.065 532.212
504 720.68 538.39 739.269
708 1034.36 673.674 1119.22
996 1452.25 1383.93 1502.57
END

# size median_ns low_ns high_ns
$data5_read_floor << END
6 10.9435 9.68521 11.5281
12 5.85107 5.1061 6.11617
18 5.35615 4.67972 6.21355
24 5.16223 4.71039 5.89056
30 6.0798 5.25121 6.95488
36 6.96501 6.75025 7.29629
42 7.51796 5.69069 8.18034
48 7.25127 5.84097 7.98117
54 7.99639 7.62595 8.33814
60 6.08309 5.80022 7.50811
66 7.41631 5.7366 7.97906
90 8.50684 7.62833 9.35848
132 10.3009 7.95908 10.9044
180 12.9759 12.6183 13.1999
258 16.1308 15.7917 16.7246
360 19.3683 16.3394 19.954
504 25.7915 25.3556 26.8008
708 32.9039 29.1837 33.2204
996 45.2699 43.9222 46.6709
END

# size projected_ns
$data6_dfs << END
48 7.4345e+08
48.3697 8.72576e+08
48.7423 1.02539e+09
49.1177 1.20648e+09
49.496 1.42131e+09
49.8773 1.67652e+09
50.2614 1.98007e+09
50.6486 2.34159e+09
51.0387 2.77268e+09
51.4318 3.28742e+09
51.8279 3.90283e+09
52.2271 4.63957e+09
52.6294 5.52274e+09
53.0348 6.58286e+09
53.4433 7.85709e+09
53.8549 9.39076e+09
54.2697 1.12392e+10
54.6877 1.34702e+10
55.1089 1.61665e+10
55.5334 1.94298e+10
55.9611 2.33849e+10
56.3922 2.81853e+10
56.8265 3.40201e+10
57.2642 4.11223e+10
57.7053 4.97797e+10
END

set label "pair_counts is 466× faster than greedy_set at n = 996\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "dfs takes more than 10 s at n = 54" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call, log-log · random input" at screen px(30), py(102.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(779.348)
set tmargin at screen py(149); set bmargin at screen py(549)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.466958e+00:1.093112e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "996" 996)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [9.400844e-01:4.977973e+10]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10)
set grid ytics back lt 1 lw 1 lc rgb faint
set arrow from screen px(386.4), py(170) to screen px(396.4), py(180) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(386.4), py(180) to screen px(396.4), py(170) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set label "" at screen px(593.3), py(368.68) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(767.35), py(147) to screen px(767.35), py(549) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 996" at screen px(767.35), py(130) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(175) to screen px(779.35), py(175) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(162) left font regular(14) tc rgb "#B42318" front
set label "dfs" at screen px(399.18), py(192.28) left font bold(15) tc rgb "#B85100" front
set label "timed out after 10 s" at screen px(399.18), py(210.28) left font regular(14) tc rgb muted front
set label "greedy_loops" at screen px(795.35), py(305.22) left font bold(15) tc rgb "#0072B2" front
set label "greedy_set" at screen px(795.35), py(330.56) left font bold(15) tc rgb "#966700" front
set label "pair_counts" at screen px(795.35), py(430.06) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(795.35), py(486.24) left font regular(14) tc rgb muted front
set label "near 260" at screen px(585.52), py(351.4) right font regular(14) tc rgb ink front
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
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(673) left font regular(13) tc rgb muted front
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
