# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-winners-n-d"
width = 960; height = 680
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

# column row colour median_ns
$data1_winner << END
0 6 0xCCE9F8 82.3783
1 6 0xCCE9F8 260.223
2 6 0xB3E2D5 730.602
3 6 0xB3E2D5 2166.56
4 6 0xB3E2D5 10986.7
5 6 0xB3E2D5 51158.4
6 6 0xECEDEE 434961
0 5 0xCCE9F8 161.425
1 5 0xB3E2D5 299.887
2 5 0xB3E2D5 857.89
3 5 0xB3E2D5 2731.05
4 5 0xB3E2D5 11440.6
5 5 0xB3E2D5 38541.7
6 5 0xB3E2D5 156741
0 4 0xECEDEE 207.067
1 4 0xB3E2D5 311.614
2 4 0xB3E2D5 837.169
3 4 0xB3E2D5 2692.52
4 4 0xB3E2D5 9354.61
5 4 0xB3E2D5 28084
6 4 0xB3E2D5 124077
0 3 0xB3E2D5 192.882
1 3 0xB3E2D5 318.861
2 3 0xB3E2D5 855.934
3 3 0xB3E2D5 2778.05
4 3 0xECEDEE 10701.5
5 3 0xB3E2D5 27389.2
6 3 0xB3E2D5 120722
0 2 0xB3E2D5 199.864
1 2 0xB3E2D5 410.711
2 2 0xB3E2D5 1572.05
3 2 0xB3E2D5 2712.73
4 2 0xB3E2D5 9657.52
5 2 0xB3E2D5 27710.4
6 2 0xB3E2D5 118464
0 1 0xB3E2D5 196.772
1 1 0xB3E2D5 341.398
2 1 0xB3E2D5 1077.47
3 1 0xB3E2D5 2872.78
4 1 0xB3E2D5 10175.1
5 1 0xB3E2D5 30246.8
6 1 0xB3E2D5 124998
0 0 0xB3E2D5 191.527
1 0 0xB3E2D5 328.085
2 0 0xB3E2D5 929.853
3 0 0xB3E2D5 2872.16
4 0 0xB3E2D5 8934.08
5 0 0xB3E2D5 30864.4
6 0 0xB3E2D5 96777.1
END

# column row colour median_ns
$data2_winner << END
0 6 0xCCE9F8 82.3783
1 6 0xCCE9F8 260.223
2 6 0xCCE9F8 1152.31
3 6 0xCCE9F8 5139.62
4 6 0xCCE9F8 23253.9
5 6 0xCCE9F8 117531
6 6 0xCCE9F8 491969
0 5 0xCCE9F8 161.425
1 5 0xCCE9F8 348.705
2 5 0xCCE9F8 1325.84
3 5 0xCCE9F8 5481.62
4 5 0xCCE9F8 27077.8
5 5 0xCCE9F8 117243
6 5 0xCCE9F8 558064
0 4 0xCCE9F8 255.027
1 4 0xCCE9F8 445.115
2 4 0xCCE9F8 1368.82
3 4 0xCCE9F8 5201.9
4 4 0xCCE9F8 25583.9
5 4 0xCCE9F8 113219
6 4 0xCCE9F8 531024
0 3 0xCCE9F8 739.391
1 3 0xCCE9F8 966.501
2 3 0xCCE9F8 1793.51
3 3 0xCCE9F8 6115.09
4 3 0xCCE9F8 26132.3
5 3 0xCCE9F8 119916
6 3 0xCCE9F8 522205
0 2 0xB3D5E8 1049.96
1 2 0xCCE9F8 2986.38
2 2 0xCCE9F8 4357.5
3 2 0xCCE9F8 7636
4 2 0xCCE9F8 26561.6
5 2 0xCCE9F8 115746
6 2 0xCCE9F8 522709
0 1 0xECEDEE 1006.19
1 1 0xB3D5E8 4759.75
2 1 0xCCE9F8 15334
3 1 0xCCE9F8 19065.9
4 1 0xCCE9F8 38737.7
5 1 0xCCE9F8 139360
6 1 0xCCE9F8 539279
0 0 0xECEDEE 1071.84
1 0 0xB3D5E8 5062.61
2 0 0xB3D5E8 24210.5
3 0 0xCCE9F8 68280.5
4 0 0xCCE9F8 87654.8
5 0 0xCCE9F8 194810
6 0 0xCCE9F8 644239
END

set label "tuned wins 43 of 49 cells\073 histogram wins 3" at screen px(30), py(38) left font bold(25) tc rgb ink front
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
set label "2.03×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.26×" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.58×" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.34×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.12×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.36×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(453.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(471.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.16×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.16×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.57×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.97×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.23×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.19×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.74×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(120.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.39×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.6×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.86×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.66×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.13×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.39×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.74×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.16×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.06×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.21×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(336.57), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(354.57), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.39×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.94×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.11×" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "7.66×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.27×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.86×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.72×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.96×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.57×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.13×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "14.2×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "14.6×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.26×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.76×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.5×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.46×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.5×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "15.1×" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "26.4×" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "23.4×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "10.1×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.55×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.78×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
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
set label "5.69×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.74×" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.36×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.82×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.96×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.51×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.03×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "4.28×" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.22×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11.6×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.2×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.9×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "14.6×" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15.3×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "3.1×" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.88×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.6×" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.1×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.2×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "19.4×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "21.1×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.25×" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "4.06×" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.4×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15.7×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "20.2×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "25.9×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "25.5×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.15×" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.45×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "5.08×" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.4×" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "22×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "31.9×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.6×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.65×" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.42×" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "6.05×" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16×" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.9×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "35.8×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(558.29), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.44×" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.78×" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.73×" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.15×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.1×" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "31.3×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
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
set label "The machine was noisy. A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
