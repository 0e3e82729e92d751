# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-time-n"
width = 960; height = 699; inset = 0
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
$data1_dfs << END
6 171.669 170.35 172.98
12 2180.49 2142.17 2203.82
18 15559.3 14515.2 16294.8
24 121954 99190.2 141662
30 871821 633014 1.05884e+06
36 7.23808e+06 2.13694e+06 1.05292e+07
42 4.48799e+07 1.52556e+07 1.71536e+08
48 8.16462e+08 4.36269e+08 1.19665e+09
END

# size median_ns low_ns high_ns
$data2_greedy_loops << END
6 43.8193 42.7258 45.3511
12 89.9636 89.2463 92.0151
18 152.886 150.326 153.806
24 228.91 226.104 233.561
30 326.731 320.951 335.67
36 453.784 441.782 474.502
42 606.013 596.886 648.854
48 796.062 775.579 819.502
54 988.291 984.883 1013.98
60 1266.94 1249.65 1313.03
66 1558.03 1538.16 1596.15
90 3183.33 3131.78 3372.64
132 8545.44 8473.12 8862.45
180 20155.9 19867.9 22878.7
258 56571.1 54850.4 65215.7
360 146127 141093 170669
504 369167 351558 395516
708 1.06439e+06 910073 1.29306e+06
996 2.58072e+06 2.52228e+06 2.6233e+06
END

# size median_ns low_ns high_ns
$data3_greedy_set << END
6 103.429 101.652 105.224
12 331.088 327.918 346.457
18 726.129 719.748 741.963
24 1260.36 1244.56 1274.5
30 1899.8 1871.97 1952.2
36 2609.6 2542.68 2704.01
42 3441.99 3359.98 3509.3
48 4298.58 4244.37 4390.92
54 5122.2 5076.02 5186.34
60 6074.49 6011.95 6227.28
66 7148.41 7048.42 7232.4
90 11626.8 11501.8 11833.5
132 21412.1 21033.6 21725.1
180 35077.5 34870.4 35557.8
258 64404 62416.8 65695.6
360 110377 109378 111484
504 194887 190373 203342
708 358955 346332 369938
996 656323 652243 660093
END

# size median_ns low_ns high_ns
$data4_pair_counts << END
6 26.4144 26.0874 26.4984
12 33.667 33.4189 34.8989
18 41.0303 40.631 42.0161
24 49.587 49.0743 51.0636
30 57.6197 57.2952 58.4938
36 64.5928 63.7053 67.4241
42 70.4186 69.6575 72.2897
48 78.0751 77.2583 79.8285
54 85.2912 85.0898 86.3578
60 93.7679 92.5465 94.2921
66 100.484 99.7887 101.808
90 131.632 130.352 132.42
132 211.415 210.18 216.019
180 256.016 253.943 259.657
258 352.553 349.256 362.334
360 473.586 470.114 478.845
504 639.918 633.867 644.106
708 848.183 843.948 862.168
996 1172.8 1171.43 1175.31
END

# size median_ns low_ns high_ns
$data5_read_floor << END
6 7.90175 7.80324 8.06075
12 5.07658 5.02198 5.26342
18 5.48673 5.41531 5.63558
24 5.72432 5.60431 6.04846
30 5.69936 5.59468 5.93823
36 6.12043 6.05848 6.19563
42 6.63735 6.26478 8.54521
48 7.43292 7.07547 8.20337
54 6.95829 6.91518 7.12764
60 7.1424 7.09773 7.43003
66 7.12186 7.0311 7.27515
90 7.83361 7.77985 7.99211
132 9.0331 9.00123 9.26909
180 12.1716 11.9763 12.364
258 15.8888 15.5246 16.4501
360 19.4683 19.1056 20.6617
504 25.3143 24.4256 26.6525
708 33.7327 32.908 34.6318
996 44.8649 44.664 45.0137
END

# size projected_ns
$data6_dfs << END
48 8.16462e+08
48.3741 9.54503e+08
48.7511 1.11724e+09
49.1311 1.30934e+09
49.514 1.53635e+09
49.8999 1.80498e+09
50.2888 2.12324e+09
50.6808 2.50078e+09
51.0758 2.94922e+09
51.4738 3.48254e+09
51.875 4.11763e+09
52.2793 4.8749e+09
52.6868 5.77904e+09
53.0974 6.85995e+09
53.5112 8.15394e+09
53.9283 9.70506e+09
54.3486 1.1567e+10
54.7722 1.38049e+10
55.1991 1.64986e+10
55.6293 1.97453e+10
56.0629 2.3664e+10
56.4998 2.84005e+10
56.9402 3.41335e+10
57.3839 4.10826e+10
57.8312 4.95179e+10
END

set label "pair_counts is 10,500,000× faster than dfs at n = 48\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "dfs takes more than 10 s at n = 996" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call, log-log · random input" at screen px(30), py(102.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(781.406)
set tmargin at screen py(149); set bmargin at screen py(549)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.468541e+00:1.092796e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "996" 996)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.014175e+00:4.951790e+10]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10)
set grid ytics back lt 1 lw 1 lc rgb faint
set arrow from screen px(387.28), py(170) to screen px(397.28), py(180) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(387.28), py(180) to screen px(397.28), py(170) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set label "" at screen px(606.25), py(367.1) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(769.41), py(147) to screen px(769.41), py(549) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 996" at screen px(769.41), py(130) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(175) to screen px(781.41), py(175) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(162) left font regular(14) tc rgb "#B42318" front
set label "dfs" at screen px(388.05), py(206.22) left font bold(15) tc rgb "#B85100" front
set label "timed out at n = 54" at screen px(388.05), py(224.22) left font regular(14) tc rgb muted front
set label "greedy_loops" at screen px(797.41), py(309.28) left font bold(15) tc rgb "#0072B2" front
set label "greedy_set" at screen px(797.41), py(331.54) left font bold(15) tc rgb "#966700" front
set label "pair_counts" at screen px(797.41), py(434.37) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(797.41), py(487.41) left font regular(14) tc rgb muted front
set label "near 280" at screen px(614.02), py(384.38) left font regular(14) tc rgb ink front
set label "n (cards)" at screen px(438.7), py(592) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(616) to screen px(52), py(630) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(225.06), py(623) to screen px(247.06), py(623) nohead lc rgb muted lw 1.6 dt 2 back
set label "projection, not measured" at screen px(253.06), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(445.46), py(618) to screen px(455.46), py(628) nohead lc rgb muted lw 2.2 dt 1 front
set arrow from screen px(445.46), py(628) to screen px(455.46), py(618) nohead lc rgb muted lw 2.2 dt 1 front
set label "timed out" at screen px(464.46), py(623) left font regular(14) tc rgb muted front
set label "" at screen px(556.9), py(623) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(570.9), py(623) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(653) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(673) left font regular(13) tc rgb muted front
plot $data1_dfs using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_greedy_set using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_pair_counts using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_dfs using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_dfs using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data6_dfs using 1:2 with lines lw 1.6 dt 2 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_greedy_loops using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_greedy_set using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_greedy_set using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_pair_counts using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_pair_counts using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with lines lw 1.4 lc rgb "#8B949E", \
     $data5_read_floor using 1:2 with points pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
