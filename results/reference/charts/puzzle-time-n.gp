# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-n"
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
$data1_linear_scan << END
30 1.74112e+06 1.287e+06 1.8947e+06
61 3.45167e+06 3.1138e+06 3.7356e+06
120 7.05013e+06 5.56783e+06 7.20164e+06
250 1.49448e+07 1.14095e+07 1.56043e+07
510 2.47482e+07 2.25273e+07 3.09154e+07
1000 5.31431e+07 4.60109e+07 5.95074e+07
2100 1.23447e+08 1.08017e+08 1.29853e+08
4300 2.51787e+08 2.12342e+08 2.66887e+08
8700 4.36689e+08 4.19883e+08 4.53495e+08
18000 8.41698e+08 8.41698e+08 8.41698e+08
36000 1.91959e+09 1.91959e+09 1.91959e+09
73000 5.35622e+09 5.35622e+09 5.35622e+09
150000 1.97445e+10 1.97445e+10 1.97445e+10
300000 4.42602e+10 4.42602e+10 4.42602e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
30 1153.62 1064.17 1208.32
61 2112.05 1898.95 2188.99
120 4081.1 3425.19 4232.8
250 7581.21 6968.82 8775.75
510 15899.4 14345.9 17520.1
1000 34986.8 29831.6 36437.9
2100 79748.2 69782.9 81407.6
4300 156323 144151 173692
8700 329049 310702 345908
18000 772480 699354 898595
36000 1.72117e+06 1.49264e+06 2.06218e+06
73000 4.9342e+06 4.26514e+06 5.47769e+06
150000 1.02385e+07 9.29363e+06 1.04797e+07
300000 2.04967e+07 1.86234e+07 2.12015e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
30 1794.74 1446.84 1894.89
61 3410.21 3276.38 3727.51
120 6917.42 6546.8 7037.72
250 17801.7 13940.7 19333.1
510 29548.3 28388 37859.8
1000 74536.3 53214 76089.9
2100 156210 148093 164868
4300 280921 241474 350022
8700 611426 510884 672509
18000 1.36307e+06 1.22782e+06 1.63452e+06
36000 3.19007e+06 2.74428e+06 3.54557e+06
73000 7.66633e+06 6.96538e+06 8.52553e+06
150000 1.61575e+07 1.29145e+07 1.67915e+07
300000 3.21419e+07 2.69095e+07 3.40541e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
30 1071.84 886.545 1154.84
61 2583.51 2210.25 2662.47
120 5658.42 4996.56 6101.48
250 13353 11461.9 14351.8
510 27397.9 25561.7 31965.6
1000 62889.7 56957.1 71565.7
2100 159324 153688 165019
4300 354223 307537 375771
8700 799210 655544 824364
18000 1.7218e+06 1.4454e+06 1.83617e+06
36000 3.22704e+06 3.11701e+06 3.63351e+06
73000 8.06513e+06 6.97259e+06 8.65454e+06
150000 1.53718e+07 1.46834e+07 1.81763e+07
300000 3.75111e+07 3.38415e+07 3.9264e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
30 55888.1 49048.1 63484.8
61 61707.3 47300.8 66320.4
120 62862.8 39225.7 66506.6
250 62070.7 35548.7 65551
510 48647.1 37535.4 65850.7
1000 57722.6 36656.3 64231.7
2100 66895.5 39488.4 69210.4
4300 56419 46554.3 72079.6
8700 67772.4 52173.3 78202.6
18000 80347.4 63292.1 104438
36000 126817 97116 136292
73000 200225 167130 212916
150000 340183 265700 376115
300000 644239 522045 680901
END

# size median_ns low_ns high_ns
$data6_tuned << END
30 191.527 165.713 205.193
61 386.468 356.384 437.013
120 339.025 271.196 369.414
250 408.987 301.847 467.481
510 687.083 601.58 815.805
1000 1140.87 839.46 1274.77
2100 2236.67 1663.95 2331.96
4300 3566.68 2846.49 3985.7
8700 5525.85 4826.76 6451.44
18000 10236.5 7345.69 10704.3
36000 13117.1 11788.5 16666.7
73000 28521.4 21845.5 29984.3
150000 51694.7 39812.5 57580.7
300000 96777.1 76547.1 101443
END

# size median_ns low_ns high_ns
$data7_read_floor << END
30 19.7794 18.0547 21.4215
61 20.4366 14.6009 20.9906
120 20.4791 19.4688 23.1132
250 27.4943 20.7699 31.7856
510 54.1578 44.664 59.2824
1000 89.1713 75.3896 98.1277
2100 183.366 179.316 205.337
4300 344.35 329.006 372.429
8700 707.446 639.167 812.216
18000 1411.84 1300.24 1594.47
36000 2957.3 2608.7 3102.84
73000 6505.01 6376.15 8027.55
150000 17536.1 14928.4 18614.5
300000 35677.2 33326.3 38276.4
END

set label "tuned is 216× faster than binary_search at n = 300k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.524697e+01:3.564784e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.857474e+00:2.261575e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(389.69), py(357.36) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(345.07), py(359.43) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 300k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(166.71) to screen px(760.75), py(166.71) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(153.71) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(240.78) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(755.54), py(251.51) to screen px(772.75), py(240.78) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(259.78) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(278.78) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(755.74), py(269.28) to screen px(772.75), py(278.78) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(320.53) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(349.2) left font bold(15) tc rgb "#007F5C" front
set label "read_floor" at screen px(776.75), py(368.2) left font regular(14) tc rgb muted front
set label "near 1.7k" at screen px(403.93), py(312.63) left font regular(14) tc rgb ink front
set arrow from screen px(392.69), py(349.94) to screen px(403.18), py(323.98) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 910" at screen px(324.56), py(329.42) right font regular(14) tc rgb ink front
set arrow from screen px(339.41), py(353.77) to screen px(325.98), py(340.34) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (puzzles)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input. 2 of 4 crossovers are marked." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_linear_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_binary_search using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_sort_suffix using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_histogram using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#56B4E9", \
     $data6_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#009E73", \
     $data7_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_linear_scan using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_binary_search using 1:2 with linespoints lw 2.2 pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:2 with linespoints lw 2.2 pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_sort_suffix using 1:2 with linespoints lw 2.2 pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_histogram using 1:2 with linespoints lw 2.2 pt 11 ps 1.5 * dot lc rgb "#56B4E9", \
     $data6_tuned using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#009E73", \
     $data7_read_floor using 1:2 with linespoints lw 1.4 pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
