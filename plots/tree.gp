# A search tree. Each row of the data is a node: its place from 0 to 1, its depth, its parent's
# place, and how it ends (1 a dead end, 2 a duplicate, 3 a solution).
unset border
unset tics
set xrange [-0.01 : 1.01]
set yrange [depth + 0.2 : -0.2]
set key at screen 0.01, screen 0.92 left top horizontal Left reverse samplen 1 textcolor rgb ink
array mark[3] = [2, 13, 7]
array tint[3] = [0x5b6270, 0xd55e00, 0x009e73]
size(i) = i == 3 || leaves < 40 ? 1.4 : 0.5

plot data using 1:2:($3 - $1):(-1) with vectors nohead linecolor rgb '#9aa1ae' notitle, \
     for [i = 1:3] data using 1:($4 == i ? $2 : -9) with points pointtype mark[i] pointsize size(i) \
         linewidth 1.5 linecolor rgb tint[i] title name[i]
