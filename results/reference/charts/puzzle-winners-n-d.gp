# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-winners-n-d"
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
0 6 0xCCE9F8 59.5491
1 6 0xB3E2D5 167.329
2 6 0xB3E2D5 486.912
3 6 0xB3E2D5 1379.34
4 6 0xB3E2D5 6504.74
5 6 0xB3E2D5 29449.1
6 6 0xB3E2D5 172769
0 5 0xCCE9F8 81.4457
1 5 0xB3E2D5 166.727
2 5 0xB3E2D5 494.815
3 5 0xB3E2D5 1410.26
4 5 0xB3E2D5 5835.81
5 5 0xB3E2D5 18789.8
6 5 0xB3E2D5 64625.9
0 4 0xB3E2D5 99.2469
1 4 0xB3E2D5 172.252
2 4 0xB3E2D5 514.279
3 4 0xB3E2D5 1532.82
4 4 0xB3E2D5 5295.07
5 4 0xB3E2D5 15880.3
6 4 0xB3E2D5 61898.4
0 3 0xB3E2D5 104.236
1 3 0xB3E2D5 177.767
2 3 0xB3E2D5 541.082
3 3 0xB3E2D5 1620.5
4 3 0xB3E2D5 5081.67
5 3 0xB3E2D5 15390.6
6 3 0xB3E2D5 58568.5
0 2 0xB3E2D5 104.89
1 2 0xB3E2D5 190.473
2 2 0xB3E2D5 572.965
3 2 0xB3E2D5 1654.92
4 2 0xB3E2D5 5173.58
5 2 0xB3E2D5 18007.8
6 2 0xB3E2D5 65648.9
0 1 0xB3E2D5 122.394
1 1 0xB3E2D5 202.96
2 1 0xB3E2D5 596.457
3 1 0xB3E2D5 1755.6
4 1 0xB3E2D5 5739.2
5 1 0xB3E2D5 15740.8
6 1 0xB3E2D5 61059
0 0 0xB3E2D5 108.654
1 0 0xB3E2D5 203.899
2 0 0xB3E2D5 618.041
3 0 0xB3E2D5 1807.92
4 0 0xB3E2D5 5567.56
5 0 0xB3E2D5 16774.8
6 0 0xB3E2D5 62839.4
END

# column row colour median_ns
$data2_winner << END
0 6 0xCCE9F8 59.5491
1 6 0xCCE9F8 256.224
2 6 0xCCE9F8 1018.05
3 6 0xCCE9F8 4513.51
4 6 0xCCE9F8 20664
5 6 0xCCE9F8 96906.1
6 6 0xCCE9F8 449075
0 5 0xCCE9F8 81.4457
1 5 0xCCE9F8 251.1
2 5 0xCCE9F8 995.752
3 5 0xCCE9F8 4470.86
4 5 0xCCE9F8 19797.5
5 5 0xCCE9F8 91502.1
6 5 0xCCE9F8 417097
0 4 0xCCE9F8 104.476
1 4 0xCCE9F8 281.854
2 4 0xCCE9F8 1010.36
3 4 0xCCE9F8 4311.57
4 4 0xCCE9F8 19575.7
5 4 0xCCE9F8 90656.7
6 4 0xCCE9F8 425236
0 3 0xCCE9F8 330.659
1 3 0xCCE9F8 497.938
2 3 0xCCE9F8 1202.02
3 3 0xCCE9F8 4461.23
4 3 0xCCE9F8 19938.3
5 3 0xCCE9F8 89418.6
6 3 0xCCE9F8 420709
0 2 0xB3D5E8 989.007
1 2 0xCCE9F8 1216.75
2 2 0xCCE9F8 1962.82
3 2 0xCCE9F8 5235.09
4 2 0xCCE9F8 20212.6
5 2 0xCCE9F8 93153.4
6 2 0xCCE9F8 425260
0 1 0xECEDEE 1060.43
1 1 0xB3D5E8 4072.21
2 1 0xCCE9F8 5853.2
3 1 0xCCE9F8 9320.57
4 1 0xCCE9F8 26476.1
5 1 0xCCE9F8 103094
6 1 0xCCE9F8 463904
0 0 0xECEDEE 1131.58
1 0 0xB3D5E8 4208.55
2 0 0xB3D5E8 19369.8
3 0 0xCCE9F8 26248.8
4 0 0xCCE9F8 45588.2
5 0 0xCCE9F8 141131
6 0 0xCCE9F8 527185
END

set label "tuned wins 47 of 49 cells\073 histogram wins 2" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · the fastest at each pair of sizes, and its lead over the next · random input" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "↑ d (highest difficulty)" at screen px(30), py(137) left font regular(15) tc rgb muted front
set label "All solutions" at screen px(82), py(110) left font bold(17) tc rgb ink front

set lmargin at screen px(82); set rmargin at screen px(492)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(111.29), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.51×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.52×" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.07×" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.21×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.17×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.37×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.55×" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.16×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.5×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.99×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.11×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.36×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.86×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.53×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.05×" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.61×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.97×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.79×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.66×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.76×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.91×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.15×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.79×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.26×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.75×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.94×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.8×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "7.08×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "9.39×" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.32×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.42×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.16×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.93×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.65×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.49×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.55×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "20.3×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "9.68×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.27×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.66×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.55×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "7.64×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "10.4×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "20.4×" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "31.5×" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "14.7×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.11×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.5×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.5×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
set label "30" at screen px(111.29), py(546) center font regular(15) tc rgb muted front
set label "140" at screen px(169.86), py(546) center font regular(15) tc rgb muted front
set label "650" at screen px(228.43), py(546) center font regular(15) tc rgb muted front
set label "3k" at screen px(287), py(546) center font regular(15) tc rgb muted front
set label "14k" at screen px(345.57), py(546) center font regular(15) tc rgb muted front
set label "65k" at screen px(404.14), py(546) center font regular(15) tc rgb muted front
set label "300k" at screen px(462.71), py(546) center font regular(15) tc rgb muted front
set label "10" at screen px(74), py(503) right font regular(15) tc rgb muted front
set label "46" at screen px(74), py(449) right font regular(15) tc rgb muted front
set label "220" at screen px(74), py(395) right font regular(15) tc rgb muted front
set label "1k" at screen px(74), py(341) right font regular(15) tc rgb muted front
set label "4.6k" at screen px(74), py(287) right font regular(15) tc rgb muted front
set label "22k" at screen px(74), py(233) right font regular(15) tc rgb muted front
set label "100k" at screen px(74), py(179) right font regular(15) tc rgb muted front
set label "n (puzzles)" at screen px(287), py(573) center font regular(15) tc rgb muted front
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
set label "" at screen px(549.29), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.75×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.37×" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.46×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.71×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.3×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.82×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.55×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.24×" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11.7×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.7×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "14.9×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.4×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "17.2×" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "17.1×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.48×" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11.5×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15×" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "17.7×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "21.5×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.6×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.6×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.71×" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.14×" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.4×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "18.2×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "24×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.4×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.6×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.09×" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.99×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.55×" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.2×" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "25.5×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "34.8×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "36.8×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.26×" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "3.07×" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.6×" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "21.9×" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "37.4×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "39.4×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.78×" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.16×" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "3.6×" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.3×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "33.1×" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "40.4×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
set label "30" at screen px(549.29), py(546) center font regular(15) tc rgb muted front
set label "140" at screen px(607.86), py(546) center font regular(15) tc rgb muted front
set label "650" at screen px(666.43), py(546) center font regular(15) tc rgb muted front
set label "3k" at screen px(725), py(546) center font regular(15) tc rgb muted front
set label "14k" at screen px(783.57), py(546) center font regular(15) tc rgb muted front
set label "65k" at screen px(842.14), py(546) center font regular(15) tc rgb muted front
set label "300k" at screen px(900.71), py(546) center font regular(15) tc rgb muted front
set label "n (puzzles)" at screen px(725), py(573) center font regular(15) tc rgb muted front
set label "" at screen px(38), py(604) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "histogram" at screen px(52), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(146.5), py(604) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "tuned" at screen px(160.5), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(226.63), py(604) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "binary_search" at screen px(240.63), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(359.39), py(604) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "sort_suffix" at screen px(373.39), py(604) left font regular(14) tc rgb muted front
set label "A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
