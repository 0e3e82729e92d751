# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-ranking"
width = 960; height = 408; inset = 0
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

# row value low high
$data1_tuned << END
0 1380.47 1368.88 1390.61
END

# row value low high
$data2_top_index << END
1 3792.18 3775.96 3815.87
END

# row value low high
$data3_column_stacks << END
2 4039.36 4018.83 4102.43
END

# row value low high
$data4_column_scan << END
3 13145.4 13074.5 13290.8
END

set label "tuned is 9.49× faster than column_scan at the judge\047s maximum" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call · random input · n = 30, m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "" at screen px(36), py(142) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tuned" at screen px(50), py(142) left font bold(15) tc rgb "#A84D80" front
set label "" at screen px(36), py(182) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "top_index" at screen px(50), py(182) left font bold(15) tc rgb "#0072B2" front
set label "" at screen px(36), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "column_stacks" at screen px(50), py(222) left font bold(15) tc rgb "#966700" front
set label "" at screen px(36), py(262) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "column_scan" at screen px(50), py(262) left font bold(15) tc rgb "#B85100" front
set label "vs column_scan" at screen px(930), py(110) right font regular(14) tc rgb muted front
set label "9.49× faster" at screen px(930), py(142) right font bold(15) tc rgb ink front
set label "3.46× faster" at screen px(930), py(182) right font bold(15) tc rgb ink front
set label "3.24× faster" at screen px(930), py(222) right font bold(15) tc rgb ink front
set label "baseline" at screen px(930), py(262) right font bold(15) tc rgb muted front
set label "time" at screen px(801.72), py(110) right font regular(14) tc rgb muted front
set label "1.38 μs" at screen px(801.72), py(142) right font regular(15) tc rgb ink front
set label "3.79 μs" at screen px(801.72), py(182) right font regular(15) tc rgb ink front
set label "4.04 μs" at screen px(801.72), py(222) right font regular(15) tc rgb ink front
set label "13.1 μs" at screen px(801.72), py(262) right font regular(15) tc rgb ink front

set lmargin at screen px(170.155); set rmargin at screen px(725.697)
set tmargin at screen py(122); set bmargin at screen py(282)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [0.000000e+00:1.404952e+04]
set xtics textcolor rgb muted nomirror scale 0 ("0" 0, "2 μs" 2000, "4 μs" 4000, "6 μs" 6000, "8 μs" 8000, "10 μs" 10000, "12 μs" 12000, "14 μs" 14000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.500000e+00:-5.000000e-01]
unset ytics
set arrow from screen px(173.13), py(120) to screen px(173.13), py(282) nohead lc rgb ink lw 1.4 dt 3 front
set label "read floor 75.1 ns" at screen px(173.13), py(110) center font regular(14) tc rgb ink front
set arrow from screen px(30), py(332) to screen px(52), py(332) nohead lc rgb ink lw 1.6 dt 1 back
set label "interval of the median" at screen px(58), py(332) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(362) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(382) left font regular(13) tc rgb muted front
plot $data1_tuned using 2:1:(0):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#DA9FC0", \
     $data1_tuned using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink, \
     $data2_top_index using 2:1:(0):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#4799C8", \
     $data2_top_index using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink, \
     $data3_column_stacks using 2:1:(0):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#EDBA47", \
     $data3_column_stacks using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink, \
     $data4_column_scan using 2:1:(0):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#E18B47", \
     $data4_column_scan using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink
unset label; unset arrow; unset object
unset multiplot
unset output
