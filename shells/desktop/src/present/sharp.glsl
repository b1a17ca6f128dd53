// Both stages. Sharp-bilinear scaling: pixels stay square and even, and only the seams between
// them are blended, over one pixel of the screen.

uniform vec2 picture_size;

#ifdef VERTEX
ATTRIBUTE vec2 corner;
VARYING vec2 texel;

void main() {
    texel = corner * picture_size;
    gl_Position = vec4(corner.x * 2.0 - 1.0, 1.0 - corner.y * 2.0, 0.0, 1.0);
}
#else
VARYING vec2 texel;
uniform sampler2D picture;
uniform vec2 texture_size;
uniform vec2 enlargement;

void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 at = seam + clamp((texel - seam) * max(enlargement, 1.0), -0.5, 0.5);
    at = clamp(at, vec2(0.5), picture_size - 0.5);
    // A canvas's bytes run blue, green, red.
    COLOR = vec4(TEXTURE(picture, at / texture_size).bgr, 1.0);
}
#endif
