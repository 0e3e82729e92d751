# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-d"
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
10 6.6421e+06 6.11893e+06 8.35756e+06
25 1.20347e+07 1.19751e+07 1.2153e+07
63 2.83188e+07 2.80912e+07 3.12399e+07
160 7.06727e+07 7.0408e+07 7.21519e+07
400 1.75492e+08 1.7514e+08 1.76265e+08
1000 4.65251e+08 4.65251e+08 4.65251e+08
100000 4.38825e+10 4.38825e+10 4.38825e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
10 5.13088e+06 4.92447e+06 6.57773e+06
25 4.27636e+06 4.20274e+06 4.3285e+06
63 6.60857e+06 6.56617e+06 6.70855e+06
160 1.10152e+07 1.09303e+07 1.13907e+07
400 1.23609e+07 1.22898e+07 1.27876e+07
1000 1.38216e+07 1.36897e+07 1.41034e+07
2500 1.65143e+07 1.64496e+07 1.67269e+07
6300 1.79426e+07 1.68041e+07 2.15786e+07
16000 1.93864e+07 1.92743e+07 2.10145e+07
40000 2.07779e+07 2.06771e+07 2.38904e+07
100000 2.28982e+07 2.24688e+07 2.84535e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
10 1.59288e+07 1.52519e+07 2.75728e+07
25 1.48294e+07 1.44405e+07 1.53878e+07
63 1.8478e+07 1.66222e+07 2.9151e+07
160 2.53355e+07 2.49836e+07 2.60399e+07
400 2.78859e+07 2.74672e+07 3.5782e+07
1000 3.02873e+07 2.95341e+07 3.0584e+07
2500 3.32895e+07 3.29452e+07 3.35615e+07
6300 3.49938e+07 3.34062e+07 4.51438e+07
16000 3.8626e+07 3.79669e+07 5.17211e+07
40000 4.10747e+07 4.04814e+07 5.1316e+07
100000 4.43247e+07 4.31211e+07 5.51191e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
10 2.11192e+07 2.08012e+07 2.76754e+07
25 2.30662e+07 2.27969e+07 2.35495e+07
63 2.47455e+07 2.45678e+07 3.27537e+07
160 2.61861e+07 2.6019e+07 2.65017e+07
400 2.75693e+07 2.74124e+07 3.09757e+07
1000 2.90849e+07 2.89169e+07 3.14515e+07
2500 3.05266e+07 3.01431e+07 3.06195e+07
6300 3.18222e+07 3.16426e+07 3.92765e+07
16000 3.28441e+07 3.27597e+07 4.32406e+07
40000 3.39548e+07 3.37888e+07 4.42663e+07
100000 3.56453e+07 3.47112e+07 4.48715e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
10 530920 453328 825904
25 451502 447448 463200
63 465326 446728 648526
160 453181 439201 494312
400 470886 447136 774860
1000 459506 434456 773233
2500 445640 437651 450580
6300 464595 454290 834946
16000 484374 476620 824655
40000 556198 530374 1.00681e+06
100000 703706 662434 1.21003e+06
END

# size median_ns low_ns high_ns
$data6_tuned << END
10 197858 172765 306286
25 136095 128143 144797
63 116785 109876 135529
160 114233 107541 151196
400 119166 105408 188509
1000 123648 109473 183915
2500 113003 107092 155248
6300 125120 115064 174733
16000 116693 106363 142262
40000 116173 113203 179077
100000 117188 109596 144795
END

# size median_ns low_ns high_ns
$data7_read_floor << END
10 85645.3 71303.2 99498
25 78676.4 74920.7 83081.8
63 79845.2 73913 87585.6
160 78477.8 70400.3 88946.3
400 73866.7 67465.2 77297.8
1000 73844.9 68922.7 95945.8
2500 68555.6 66262.3 71788.6
6300 75796.7 69489.8 90315.9
16000 74371.8 72777.3 80713.3
40000 75927.9 73133.2 101853
100000 91493.3 80722.1 109123
END

set label "tuned is 193× faster than binary_search at d = 100k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · n = 300,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [8.415658e+00:1.188261e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.434234e+04:1.194524e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(352.62), py(334.66) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(224.74), py(337.55) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(192.36), py(348.75) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum d = 100k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(181.4) to screen px(760.75), py(181.4) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(168.4) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "binary_search_boxed" at screen px(776.75), py(310.69) left font bold(15) tc rgb "#966700" front
set arrow from screen px(755.98), py(318.66) to screen px(772.75), py(310.69) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "sort_suffix" at screen px(776.75), py(329.69) left font bold(15) tc rgb "#A84D80" front
set label "binary_search" at screen px(776.75), py(348.69) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(756.2), py(342.17) to screen px(772.75), py(348.69) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(429.65) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(469.91) left font bold(15) tc rgb "#007F5C" front
set arrow from screen px(756.49), py(474.17) to screen px(772.75), py(469.91) nohead lc rgb "#007F5C" lw 0.7 dt 1 back
set label "read_floor" at screen px(776.75), py(488.91) left font regular(14) tc rgb muted front
set arrow from screen px(756.49), py(484.65) to screen px(772.75), py(488.91) nohead lc rgb muted lw 0.7 dt 1 back
set label "near 340" at screen px(373.13), py(304.65) left font regular(14) tc rgb ink front
set arrow from screen px(358.28), py(329) to screen px(371.71), py(315.56) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 54" at screen px(235.6), py(301.16) left font regular(14) tc rgb ink front
set arrow from screen px(227.74), py(330.13) to screen px(234.85), py(312.52) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 34" at screen px(171.85), py(318.74) right font regular(14) tc rgb ink front
set arrow from screen px(186.7), py(343.09) to screen px(173.27), py(329.66) nohead lc rgb ink lw 0.7 dt 1 back
set label "d (highest difficulty)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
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
