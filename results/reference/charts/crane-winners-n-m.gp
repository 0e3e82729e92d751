# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-winners-n-m"
width = 960; height = 680; inset = 0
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

# column row colour median_ns
$data1_winner << END
0 6 0xECEDEE 56.0889
1 6 0xECEDEE 96.3129
2 6 0xECEDEE 120.573
3 6 0xF0D7E5 125.427
4 6 0xF2CFB3 150.398
5 6 0xF2CFB3 138.113
6 6 0xF2CFB3 99.4286
0 5 0xF0D7E5 115.792
1 5 0xF0D7E5 133.062
2 5 0xF0D7E5 147.988
3 5 0xF0D7E5 172.317
4 5 0xF0D7E5 218.676
5 5 0xF0D7E5 237.712
6 5 0xF0D7E5 250.43
0 4 0xF0D7E5 125.447
1 4 0xF0D7E5 136.049
2 4 0xF0D7E5 163.691
3 4 0xF0D7E5 219.027
4 4 0xF0D7E5 265.045
5 4 0xF0D7E5 286.783
6 4 0xF0D7E5 299.29
0 3 0xF0D7E5 178.935
1 3 0xF0D7E5 181.175
2 3 0xF0D7E5 201.664
3 3 0xF0D7E5 232.305
4 3 0xF0D7E5 288.811
5 3 0xF0D7E5 312.814
6 3 0xF0D7E5 425.398
0 2 0xF8E2B3 287.771
1 2 0xF0D7E5 298.405
2 2 0xF0D7E5 308.937
3 2 0xF0D7E5 344.945
4 2 0xF0D7E5 440.07
5 2 0xF0D7E5 475.855
6 2 0xF0D7E5 518.792
0 1 0xF8E2B3 438.139
1 1 0xF0D7E5 496.394
2 1 0xF0D7E5 513.711
3 1 0xF0D7E5 541.063
4 1 0xF0D7E5 629.364
5 1 0xF0D7E5 716.448
6 1 0xF0D7E5 801.871
0 0 0xF8E2B3 595.22
1 0 0xF8E2B3 712.582
2 0 0xF8E2B3 887.746
3 0 0xF0D7E5 1059.65
4 0 0xF0D7E5 1078.36
5 0 0xF0D7E5 1160.51
6 0 0xF0D7E5 1380.47
END

# column row colour median_ns
$data2_winner << END
0 6 0xECEDEE 56.0889
1 6 0xECEDEE 96.3129
2 6 0xF2CFB3 120.573
3 6 0xF2CFB3 138.154
4 6 0xF2CFB3 150.398
5 6 0xF2CFB3 138.113
6 6 0xF2CFB3 99.4286
0 5 0xECEDEE 158.266
1 5 0xB3D5E8 179.871
2 5 0xB3D5E8 189.109
3 5 0xB3D5E8 222.394
4 5 0xB3D5E8 313.184
5 5 0xF2CFB3 337.895
6 5 0xF2CFB3 308.868
0 4 0xECEDEE 195.416
1 4 0xB3D5E8 302.696
2 4 0xB3D5E8 328.345
3 4 0xB3D5E8 308.979
4 4 0xB3D5E8 382.173
5 4 0xB3D5E8 423.735
6 4 0xB3D5E8 505.48
0 3 0xECEDEE 229.628
1 3 0xECEDEE 366.191
2 3 0xB3D5E8 488.617
3 3 0xB3D5E8 622.177
4 3 0xB3D5E8 586.282
5 3 0xB3D5E8 569.494
6 3 0xB3D5E8 637.127
0 2 0xF8E2B3 287.771
1 2 0xB3D5E8 434.095
2 2 0xECEDEE 587.567
3 2 0xECEDEE 840.477
4 2 0xB3D5E8 1242.85
5 2 0xB3D5E8 1088.86
6 2 0xB3D5E8 964.235
0 1 0xF8E2B3 438.139
1 1 0xF8E2B3 567.646
2 1 0xF8E2B3 668.301
3 1 0xF8E2B3 942.624
4 1 0xECEDEE 1529.25
5 1 0xECEDEE 2130.99
6 1 0xB3D5E8 2081.84
0 0 0xF8E2B3 595.22
1 0 0xF8E2B3 712.582
2 0 0xF8E2B3 887.746
3 0 0xF8E2B3 1167.82
4 0 0xF8E2B3 1686.08
5 0 0xECEDEE 2423.7
6 0 0xB3D5E8 3792.18
END

set label "tuned wins 38 of 49 cells\073 column_stacks wins 5" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · the fastest at each pair of sizes, and its lead over the next · random input" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "↑ m (moves)" at screen px(30), py(137) left font regular(15) tc rgb muted front
set label "All solutions" at screen px(82), py(110) left font bold(17) tc rgb ink front

set lmargin at screen px(82); set rmargin at screen px(492)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(102.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(120.29), py(492) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(178.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "" at screen px(237.43), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.11×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.06×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.27×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.86×" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.38×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.34×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.28×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.29×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.39×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.42×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.22×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.54×" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.23×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.99×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.43×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.43×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.51×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.8×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.29×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.05×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.42×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.65×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.02×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.79×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.53×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.05×" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.45×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.84×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.44×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.8×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.25×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.84×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.1×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.14×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.3×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.75×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.43×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.95×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.55×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.3×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.24×" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.22×" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.11×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.55×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.08×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "2.74×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(111.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(169.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(228.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(287), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(345.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(404.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(462.71), py(546) center font regular(15) tc rgb muted front
set label "10" at screen px(74), py(503) right font regular(15) tc rgb muted front
set label "22" at screen px(74), py(449) right font regular(15) tc rgb muted front
set label "46" at screen px(74), py(395) right font regular(15) tc rgb muted front
set label "100" at screen px(74), py(341) right font regular(15) tc rgb muted front
set label "220" at screen px(74), py(287) right font regular(15) tc rgb muted front
set label "460" at screen px(74), py(233) right font regular(15) tc rgb muted front
set label "1k" at screen px(74), py(179) right font regular(15) tc rgb muted front
set label "n (board side)" at screen px(287), py(573) center font regular(15) tc rgb muted front
set label "Without tuned" at screen px(520), py(110) left font bold(17) tc rgb ink front
plot $data1_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object

set lmargin at screen px(520); set rmargin at screen px(930)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(540.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(492) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.1×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.3×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.84×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "2.56×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "4.48×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(438) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.22×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.19×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.03×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.12×" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.54×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.06×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.12×" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.18×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.23×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.37×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(558.29), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.09×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.09×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.14×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.25×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.13×" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.14×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(734), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.06×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.13×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.18×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.1×" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.06×" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.09×" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.04×" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(792.57), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.05×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.3×" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.24×" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.22×" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.12×" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.02×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(549.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(607.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(666.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(725), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(783.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(842.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(900.71), py(546) center font regular(15) tc rgb muted front
set label "n (board side)" at screen px(725), py(573) center font regular(15) tc rgb muted front
set label "" at screen px(38), py(604) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "top_index" at screen px(52), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(146.06), py(604) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "column_stacks" at screen px(160.06), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(285.14), py(604) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "column_scan" at screen px(299.14), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(414.07), py(604) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tuned" at screen px(428.07), py(604) left font regular(14) tc rgb muted front
set label "A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
