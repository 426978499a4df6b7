// Soft blotches about 3 units wide, from 0 to 1: clouds, their shadows, the shade of leaves, puddles.
float billows(vec2 point) {
  vec2 broad = sin(point + 1.3 * sin(point.yx * vec2(0.63, 0.81) + vec2(1.0, 4.0)));
  vec2 turned = mat2(1.9, 1.4, -1.4, 1.9) * point + broad;
  vec2 fine = sin(turned + 0.9 * sin(turned.yx * 1.7));
  return 0.5 + 0.17 * (broad.x + broad.y) + 0.08 * (fine.x + fine.y);
}
