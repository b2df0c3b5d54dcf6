"""These shaders make a light map. Each pixel that they draw is one of its samples."""

DETAIL = 3
"""A cell has this many samples along each side."""
MASKS_WIDTH = 1024
"""The masks of all fixed lights lie end to end in a texture of this width."""

_HEADER = f"""
#version 330
const int DETAIL = {DETAIL};
const int MASKS_WIDTH = {MASKS_WIDTH};
"""
_CELLS = """
uniform sampler2D cells;

// Returns how far a cell is known, how far it is in sight, and whether it is floor.
vec3 cell_at(ivec2 cell) {
    bool is_inside = all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(cells, 0)));
    return is_inside ? texelFetch(cells, cell, 0).rgb : vec3(0.0);
}
"""

PLACE_LIGHT = (
    _HEADER
    + _CELLS
    + """
uniform vec2 origin;
uniform vec2 waves;
in vec2 centre;
in float radius;
in float strength;
in vec3 colour;
in float flicker;
in float phase;
// Where the mask starts, its first column and row in the level, and its side. A moving light has no side.
in ivec4 mask;
flat out vec3 circle;
flat out vec3 power;
flat out ivec4 own_mask;

void main() {
    circle = vec3(centre - origin, max(radius, 1e-6));
    own_mask = mask - ivec4(0, origin, 0);
    float waver = 0.6 * sin(waves.x + phase) + 0.4 * sin(waves.y + 2.0 * phase);
    float in_sight = mask.w > 0 ? 1.0 : cell_at(ivec2(floor(circle.xy))).g;
    power = colour / 255.0 * strength * (1.0 + flicker * waver) * in_sight;

    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 samples = vec2(textureSize(cells, 0) * DETAIL + 1);
    vec2 place = ((circle.xy + corner * circle.z) * float(DETAIL) + 0.5) / samples;
    gl_Position = vec4(clamp(place, 0.0, 1.0) * 2.0 - 1.0, 0.0, 1.0);
}
"""
)

SHED_LIGHT = (
    _HEADER
    + """
uniform sampler2D masks;
flat in vec3 circle;
flat in vec3 power;
flat in ivec4 own_mask;
out vec4 shed;

float reached(ivec2 cell) {
    cell -= own_mask.yz;
    if (min(cell.x, cell.y) < 0 || max(cell.x, cell.y) >= own_mask.w) return 0.0;
    int index = own_mask.x + cell.y * own_mask.w + cell.x;
    return texelFetch(masks, ivec2(index % MASKS_WIDTH, index / MASKS_WIDTH), 0).r;
}

void main() {
    vec2 place = floor(gl_FragCoord.xy) / float(DETAIL);
    vec2 away = (place - circle.xy) / circle.z;
    float left = max(1.0 - dot(away, away), 0.0);
    float share = left * left * left;
    if (own_mask.w > 0) {
        ivec2 cell = ivec2(floor(place - 0.5));
        vec2 along = fract(place - 0.5);
        share *= mix(
            mix(reached(cell), reached(cell + ivec2(1, 0)), along.x),
            mix(reached(cell + ivec2(0, 1)), reached(cell + ivec2(1, 1)), along.x),
            along.y);
    }
    shed = vec4(power * share, 0.0);
}
"""
)

COVER_TARGET = (
    _HEADER
    + """
void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0); }
"""
)

MIX_WITH_FOG = (
    _HEADER
    + _CELLS
    + """
// A place that is remembered but out of sight is multiplied by this.
const vec3 REMEMBERED = vec3(0.44, 0.46, 0.6);
// Lights add up to no more than this, so that a crowd of them does not bleach whoever stands there.
const float MOST_LIGHT = 1.5;
uniform sampler2D lights;
// Once the ambient light is within this share of white, lights fade out, as a torch does by day.
const float NEAR_DAYLIGHT = 0.22;
uniform vec3 ambient;
uniform bool has_fog;
out vec4 result;

// Returns how far a cell is known and in sight, blurred, but not so much that a lone bright cell is lost.
// Only the floor counts, or the dark inside of a wall would dim its face.
vec2 softened(ivec2 cell) {
    vec3 sum = vec3(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec3 other = cell_at(cell + ivec2(x, y));
            sum += vec3(other.rg, 1.0) * other.b * float((2 - abs(x)) * (2 - abs(y))) / 16.0;
        }
    }
    vec3 own = cell_at(cell);
    bool is_inside = cell == clamp(cell, ivec2(0), textureSize(cells, 0) - 1);
    vec2 mean = is_inside ? sum.rg / max(sum.b, 1e-3) : vec2(0.0);
    return max(mean * max(own.rg, 0.7), own.rg * (0.6 + 0.4 * mean));
}

void main() {
    ivec2 index = ivec2(gl_FragCoord.xy);
    vec2 place = vec2(index) / float(DETAIL) - 0.5;
    ivec2 cell = ivec2(floor(place));
    vec2 along = fract(place);
    vec2 soft = mix(
        mix(softened(cell), softened(cell + ivec2(1, 0)), along.x),
        mix(softened(cell + ivec2(0, 1)), softened(cell + ivec2(1, 1)), along.x),
        along.y);

    // A sample that touches an unseen cell is black, so that the soft edge gives nothing away.
    ivec2 low = (index + DETAIL - 1) / DETAIL - 1;
    ivec2 high = index / DETAIL;
    float known = min(
        min(cell_at(low).r, cell_at(high).r),
        min(cell_at(ivec2(low.x, high.y)).r, cell_at(ivec2(high.x, low.y)).r));
    // On its own that would be a staircase. Over open floor the dark comes on sooner, and is rounder.
    known *= smoothstep(0.4, 0.9, soft.r);
    if (!has_fog) known = soft.g = 1.0;

    vec3 shed = texelFetch(lights, index, 0).rgb;
    shed /= 1.0 + max(shed.r, max(shed.g, shed.b)) / MOST_LIGHT;
    float darkness = clamp((1.0 - dot(ambient / 255.0, vec3(0.3, 0.6, 0.1))) / NEAR_DAYLIGHT, 0.0, 1.0);
    shed *= darkness * darkness;
    vec3 lit = mix(REMEMBERED, ambient / 255.0 + shed, soft.g) * known;
    result = vec4(floor(lit * 128.0) / 255.0, 0.0);
}
"""
)
