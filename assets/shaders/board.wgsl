// The circuit board: floor tiles, walls, the robot's search, and crowds.
// Lengths are in cells, with y downwards. Colours are sRGB until the last line.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// The values of the private variables below, as one row of texels. They are not uniforms, because
// Mesa's software Vulkan leaks memory for those.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var parameters: texture_2d<f32>;
// What is on each cell: 0 for nothing, or one of the constants from `WALL` to `CRATE`.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<u32>;
// A cell's least distance, shifted by 8, and two bits for what each facing adds to it.
// In a lesson, a byte for each facing instead: its place on the ramp of colours,
// or `UNSEEN` or `QUEUED`.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var distances: texture_2d<u32>;
// The sprite for the crazy Arduinos of a crowd.
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var crazy: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var crazy_sampler: sampler;
// The share of walls, where a pixel holds several cells.
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var coverage: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var coverage_sampler: sampler;

// Columns and rows.
var<private> board_size: vec2<f32>;
// In physical pixels.
var<private> cell_size: f32;
// The cells along the side of a texel of `coverage`, or 0 if that is not in use.
var<private> cells_per_texel: f32;
// The mode, the wave that has been reached, the last wave, and whether it is a lesson.
var<private> search: vec4<f32>;
var<private> floor_colour: vec3<f32>;
// The colour of the ring in the middle of each cell, which looks like a circuit board's via.
var<private> via_colour: vec3<f32>;
var<private> gap_colour: vec3<f32>;
var<private> wall_colour: vec3<f32>;

const WALL: u32 = 1u;
const CRAZY: u32 = 2u;
const WRECK: u32 = 3u;
const FAST: u32 = 4u;
const SLEEPER: u32 = 5u;
const CRATE: u32 = 6u;

// Two of the modes in `search.x`. The third, 2, is a finished search.
const SPREADING: f32 = 1.0;
const REACH: f32 = 3.0;
// Special values in `distances`: the first for a whole texel, the others for a lesson's byte.
const NO_ROUTE: u32 = 0xffffffffu;
const UNSEEN: u32 = 255u;
const QUEUED: u32 = 254u;

// The width of the rim around the cells.
const RIM: f32 = 0.3;
// Below this many pixels a cell is one flat colour.
const MIN_DETAILED_SIZE: f32 = 7.0;

const BACKGROUND = vec3(0.043, 0.078, 0.098);
const BEVEL = vec3(0.235, 0.263, 0.290);
const PIN = vec3(0.680, 0.720, 0.735);

// How much of this pixel lies inside a shape, from the signed distance to its edge.
fn inside(distance: f32) -> f32 {
    return clamp(0.5 - distance * cell_size, 0.0, 1.0);
}

// The signed distance from `point` to a box around the origin. `half` is half its size.
fn rounded_box(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(point) - half + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

// What is on a cell. Outside the board there is nothing.
fn cell_content(cell: vec2<i32>) -> u32 {
    let clamped = clamp(cell, vec2(0), vec2<i32>(board_size) - 1);
    return select(0u, textureLoad(cells, clamped, 0).r, all(cell == clamped));
}

// Here and below, `point` is the pixel's place in `cell`, measured from the cell's middle.
fn floor_tile(cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let tile = floor_colour * (1.0 - 0.06 * f32((cell.x + cell.y) & 1));
    let colour = mix(gap_colour, tile, inside(rounded_box(point, vec2(0.48), 0.08)));
    let via = inside(abs(length(point) - 0.055) - 0.014) * smoothstep(12.0, 30.0, cell_size);
    return mix(colour, via_colour, via);
}

// Draws a wall over the colour `under`, as an electronic part with pins. Walls that touch are
// joined into one part, so each quarter of a cell looks at the three cells beside it.
fn wall(under: vec3<f32>, cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let side = select(vec2(-1), vec2(1), point > vec2(0.0));
    let across = cell_content(cell + vec2(side.x, 0)) == WALL;
    let down = cell_content(cell + vec2(0, side.y)) == WALL;
    let past = abs(point) - 0.37;
    var edge = rounded_box(point, vec2(0.37), 0.07);
    if across && down {
        edge = select(min(past.x, past.y), -1.0, cell_content(cell + side) == WALL);
    } else if across || down {
        edge = select(past.x, past.y, across);
    }
    let along = select(point.y, point.x, select(past.y > past.x, across, across != down));
    let in_corner = across == down && min(past.x, past.y) > select(-0.08, -0.2, across);
    let pin = inside(max(edge - 0.09, (abs(fract(along * 4.0) - 0.5) - 0.2) / 4.0));
    var colour = mix(under, PIN, select(pin, 0.0, in_corner) * mix(0.5, 1.0, smoothstep(10.0, 24.0, cell_size)));
    colour = mix(colour, BEVEL, inside(edge));
    colour = mix(colour, wall_colour, inside(edge + 0.025));
    let marks_pin_one = !across && !down && all(side == vec2(-1));
    return mix(colour, BEVEL, select(0.0, inside(length(point + 0.18) - 0.06), marks_pin_one));
}

// Draws the search over the colour `under`. A large cell shows its four facings as four arrowheads,
// and a small one has a single colour.
fn search_overlay(under: vec3<f32>, cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let packed = textureLoad(distances, cell, 0).r;
    if packed == NO_ROUTE {
        return under;
    }
    let size = abs(point);
    if search.x == REACH {
        let stripe = inside((abs(fract((point.x + point.y) * 2.0) - 0.5) - 0.16) / 2.8);
        return mix(under, vec3(0.55, 0.82, 0.97), 0.14 + 0.22 * select(0.5, stripe, cell_size >= MIN_DETAILED_SIZE));
    }
    var distance = f32(packed >> 8u);
    let bytes = (vec4(packed) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    var byte = min(min(bytes.x, bytes.y), min(bytes.z, bytes.w));
    var cover = 1.0;
    if cell_size >= 3.0 * MIN_DETAILED_SIZE {
        let facing = select(select(0u, 2u, point.y > 0.0), select(3u, 1u, point.x > 0.0), size.x > size.y);
        distance += f32((packed >> (2u * facing)) & 3u);
        byte = (packed >> (8u * facing)) & 255u;
        let outward = max(size.x, size.y);
        cover = inside(max((size.x + size.y - 0.45) * 0.707, 0.25 - outward)) * inside(min(size.x, size.y) - 0.19);
    }
    let is_lesson = search.w > 0.0;
    let age = search.y - distance;
    if select((age < 0.0), byte == UNSEEN, is_lesson) {
        return under;
    }
    let share = select(distance / max(search.z, 1.0), f32(byte) / f32(QUEUED), is_lesson);
    let ramp = mix(vec3(0.96, 0.78, 0.29), vec3(0.36, 0.66, 0.98), sqrt(share));
    if search.x != SPREADING {
        return mix(under, ramp, cover * 0.2);
    }
    let fresh = select(max(1.0 - age / max(2.0, search.z * 0.015), 0.0), f32(byte == QUEUED), is_lesson);
    return mix(under, mix(ramp, vec3(1.0), fresh), cover * mix(0.62, 1.0, fresh));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let sizes = textureLoad(parameters, vec2(0, 0), 0);
    board_size = sizes.xy;
    cell_size = sizes.z;
    cells_per_texel = sizes.w;
    floor_colour = textureLoad(parameters, vec2(2, 0), 0).rgb;
    via_colour = textureLoad(parameters, vec2(3, 0), 0).rgb;
    gap_colour = textureLoad(parameters, vec2(4, 0), 0).rgb;
    wall_colour = textureLoad(parameters, vec2(5, 0), 0).rgb;
    let place = vec2(mesh.world_position.x, -mesh.world_position.y);
    let cell = vec2<i32>(floor(place));
    let point = fract(place) - 0.5;
    var colour = floor_colour;

    if any(place < vec2(0.0)) || any(place >= board_size) {
        let edge = rounded_box(place - board_size / 2.0, board_size / 2.0 + RIM, RIM);
        if inside(edge) == 0.0 {
            discard;
        }
        colour = mix(mix(BACKGROUND, via_colour * 0.85, inside(edge)), gap_colour, inside(edge + 2.0 / cell_size));
    } else {
        let here = textureLoad(cells, cell, 0).r;
        if cell_size >= MIN_DETAILED_SIZE {
            colour = floor_tile(cell, point);
        }
#ifdef SEARCH
        search = textureLoad(parameters, vec2(1, 0), 0);
        colour = select(colour, search_overlay(colour, cell, point), here == 0u || cells_per_texel > 0.0);
#endif
#ifdef FAR
        let extent = cells_per_texel * vec2<f32>(textureDimensions(coverage));
        colour = mix(colour, wall_colour * 0.6, textureSampleLevel(coverage, coverage_sampler, place / extent, 0.0).r);
#endif
#ifdef WALLS
        if here == WALL {
            colour = select(wall_colour * 0.6, wall(colour, cell, point), cell_size >= MIN_DETAILED_SIZE);
        }
#endif
#ifdef CROWD
        if here == CRAZY && cell_size >= MIN_DETAILED_SIZE {
            let art = textureSampleLevel(crazy, crazy_sampler, point + 0.5, log2(f32(textureDimensions(crazy).x) / cell_size));
            colour = mix(colour, pow(art.rgb, vec3(1.0 / 2.2)), art.a);
        } else if here == CRAZY {
            colour = vec3(1.0, 0.42, 0.33);
        } else if here == WRECK {
            colour = mix(colour, PIN, inside(abs(abs(point.x) - abs(point.y)) - 0.12));
        } else if here == FAST {
            colour = mix(colour, vec3(1.0, 0.55, 0.85), inside(abs(point.x) + abs(point.y) - 0.5));
        } else if here == SLEEPER {
            colour = mix(colour, vec3(0.58, 0.28, 0.25), inside(length(point) - 0.42));
        } else if here == CRATE {
            colour = mix(colour, vec3(0.66, 0.46, 0.24), inside(rounded_box(point, vec2(0.42), 0.05)));
        }
#endif
    }
    // A cubic that is close to the sRGB curve, and much cheaper than its power.
    return vec4(colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523), 1.0);
}
