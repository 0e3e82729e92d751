# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-d"
width = 960; height = 667; inset = 0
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
$data1_linear_scan << END
10 5.99006e+06 5.92222e+06 6.12154e+06
25 1.18058e+07 1.17232e+07 1.19361e+07
63 2.80599e+07 2.78662e+07 2.99102e+07
160 6.95882e+07 6.87382e+07 7.00273e+07
400 1.78167e+08 1.72033e+08 1.80126e+08
1000 4.15475e+08 4.15475e+08 4.15475e+08
100000 4.16035e+10 4.16035e+10 4.16035e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
10 4.51408e+06 4.20412e+06 4.66695e+06
25 4.33089e+06 4.28219e+06 4.41147e+06
63 6.72883e+06 6.60327e+06 6.90651e+06
160 1.03686e+07 1.01845e+07 1.04808e+07
400 1.16529e+07 1.1401e+07 1.17869e+07
1000 1.2781e+07 1.26024e+07 1.29091e+07
2500 1.56608e+07 1.5455e+07 1.59106e+07
6300 1.67734e+07 1.55739e+07 1.69121e+07
16000 1.80757e+07 1.77837e+07 1.86235e+07
40000 2.00314e+07 1.97498e+07 2.03461e+07
100000 2.13258e+07 2.11914e+07 2.13824e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
10 9.42563e+06 9.21102e+06 9.66537e+06
25 9.25801e+06 9.16548e+06 9.32733e+06
63 1.19654e+07 1.16885e+07 1.21533e+07
160 1.60762e+07 1.58572e+07 1.6262e+07
400 1.75867e+07 1.74151e+07 1.88889e+07
1000 1.88832e+07 1.85989e+07 1.93412e+07
2500 2.21629e+07 2.19215e+07 2.23041e+07
6300 2.34888e+07 2.20462e+07 2.37515e+07
16000 2.50164e+07 2.45069e+07 2.63094e+07
40000 2.7161e+07 2.67234e+07 2.78184e+07
100000 2.84933e+07 2.83587e+07 2.862e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
10 3.56995e+07 1.75817e+07 3.71851e+07
25 3.3166e+07 1.93656e+07 3.8678e+07
63 4.00771e+07 2.50135e+07 4.12657e+07
160 4.13079e+07 3.52397e+07 4.17069e+07
400 4.09343e+07 2.45945e+07 4.28157e+07
1000 4.32548e+07 4.22914e+07 4.43133e+07
2500 4.3541e+07 3.28984e+07 4.49347e+07
6300 4.56199e+07 2.8352e+07 4.63053e+07
16000 4.6822e+07 3.39229e+07 6.16604e+07
40000 4.52196e+07 3.61459e+07 4.89929e+07
100000 4.73226e+07 3.12344e+07 4.8168e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
10 449075 437500 499158
25 429628 425725 447838
63 442926 436715 461456
160 436306 419800 460491
400 427073 415834 504229
1000 420709 409531 427020
2500 428044 421429 437302
6300 428343 420180 463649
16000 443584 440708 470468
40000 467132 463938 501375
100000 527185 525856 534414
END

# size median_ns low_ns high_ns
$data6_tuned << END
10 172769 160784 299085
25 82969.1 81896.2 87623.2
63 60368 59847.1 62817.5
160 65421.5 63009.9 70448.2
400 60796.4 58469 67216.3
1000 58568.5 58012.5 61990.7
2500 60417.4 58087.7 64243.4
6300 60484.7 59182.1 61948
16000 60570.7 59459.5 61818.2
40000 60410.9 59521.2 67287
100000 62839.4 61577.5 63940.5
END

# size median_ns low_ns high_ns
$data7_read_floor << END
10 22233.4 21586.9 23094
25 21711.9 21511 23461.1
63 22174.7 21939.4 24160.2
160 22164 21531.4 24471.2
400 22042.5 21594.1 22787.5
1000 21977.1 21546.9 23343.1
2500 21801.9 21378.8 23304.1
6300 21805.1 21232.3 23504.1
16000 22005.9 21223.1 23463
40000 22046.6 21666.6 22886.2
100000 22464.3 22251.9 22792.3
END

set label "tuned is 662,000× faster than linear_scan at d = 100k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · n = 300,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [8.415658e+00:1.188261e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [7.189392e+03:1.228135e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(260.81), py(309.52) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(150.05), py(344.75) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum d = 100k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(177.24) to screen px(760.75), py(177.24) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(164.24) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(297.27) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(756.29), py(303.14) to screen px(772.75), py(297.27) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(316.27) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(335.27) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(756.1), py(328.12) to screen px(772.75), py(335.27) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(413.84) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(464.93) left font bold(15) tc rgb "#007F5C" front
set label "read_floor" at screen px(776.75), py(489.63) left font regular(14) tc rgb muted front
set label "near 90" at screen px(240.3), py(279.51) right font regular(14) tc rgb ink front
set arrow from screen px(255.15), py(303.86) to screen px(241.72), py(290.43) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 18" at screen px(150.05), py(383.25) center font regular(14) tc rgb ink front
set arrow from screen px(150.05), py(352.75) to screen px(150.05), py(371.75) nohead lc rgb ink lw 0.7 dt 1 back
set label "d (highest difficulty)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_linear_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_binary_search using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_sort_suffix using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_histogram using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#56B4E9", \
     $data6_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#009E73", \
     $data7_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_linear_scan using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_linear_scan using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_binary_search using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_binary_search using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_binary_search_boxed using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_sort_suffix using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_sort_suffix using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_histogram using 1:2 with lines lw 2.2 lc rgb "#56B4E9", \
     $data5_histogram using 1:2 with points pt 11 ps 1.5 * dot lc rgb "#56B4E9", \
     $data6_tuned using 1:2 with lines lw 2.2 lc rgb "#009E73", \
     $data6_tuned using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#009E73", \
     $data7_read_floor using 1:2 with lines lw 1.4 lc rgb "#8B949E", \
     $data7_read_floor using 1:2 with points pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
