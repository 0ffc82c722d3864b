/** All ones in the lanes that lie inside the row, for the eight pixels from `x`. */
function insideRow(side: i32, x: i32): v128 {
  return i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(side - x)));
}

function addPairs(sums: v128, values: v128): v128 {
  return i32x4.add(sums, i32x4.extadd_pairwise_i16x8_s(values));
}

export { addPairs, insideRow };
