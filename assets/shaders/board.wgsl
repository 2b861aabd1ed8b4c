// The circuit board: floor tiles, chips for walls, the robot's search, and crowds.
// Lengths are in cells, with y downwards. Colours are sRGB until the last line.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// The private variables. Uniforms would leak memory in software: see `BoardMaterial`.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var parameters: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<u32>;
// A cell's least distance, shifted by 8, and two bits for what each facing adds to it.
// In a lesson, a byte for each facing instead: its place on the ramp of colours, or one of the marks below.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var distances: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var crazy: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var crazy_sampler: sampler;
// The share of walls, where a pixel holds several cells.
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var coverage: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var coverage_sampler: sampler;

// Columns, rows, pixels to a cell, and cells to a texel of `coverage`.
var<private> shape: vec4<f32>;
// The mode, the wave that has been reached, the last wave, and whether it is a lesson.
var<private> search: vec4<f32>;
var<private> floor_colour: vec3<f32>;
var<private> via_colour: vec3<f32>;
var<private> gap_colour: vec3<f32>;
var<private> chip_colour: vec3<f32>;

const WALL: u32 = 1u;
const CRAZY: u32 = 2u;
const WRECK: u32 = 3u;
const FAST: u32 = 4u;
const SLEEPER: u32 = 5u;
const CRATE: u32 = 6u;

const SPREADING: f32 = 1.0;
const REACH: f32 = 3.0;
const NO_ROUTE: u32 = 0xffffffffu;
const UNSEEN: u32 = 255u;
const QUEUED: u32 = 254u;

const RIM: f32 = 0.3;
// Below this many pixels a cell is one flat colour.
const DETAIL: f32 = 7.0;

const NIGHT = vec3(0.043, 0.078, 0.098);
const BEVEL = vec3(0.235, 0.263, 0.290);
const PIN = vec3(0.680, 0.720, 0.735);

// How much of this pixel lies inside a shape, from the signed distance to its edge.
fn inside(distance: f32) -> f32 {
    return clamp(0.5 - distance * shape.z, 0.0, 1.0);
}

fn rounded_box(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(point) - half + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

fn content(cell: vec2<i32>) -> u32 {
    let clamped = clamp(cell, vec2(0), vec2<i32>(shape.xy) - 1);
    return select(0u, textureLoad(cells, clamped, 0).r, all(cell == clamped));
}

fn floor_tile(cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let tile = floor_colour * (1.0 - 0.06 * f32((cell.x + cell.y) & 1));
    let colour = mix(gap_colour, tile, inside(rounded_box(point, vec2(0.48), 0.08)));
    let via = inside(abs(length(point) - 0.055) - 0.014) * smoothstep(12.0, 30.0, shape.z);
    return mix(colour, via_colour, via);
}

// Walls that touch are one chip. Each quarter of a cell looks at the three cells beside it.
fn chip(under: vec3<f32>, cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let side = select(vec2(-1), vec2(1), point > vec2(0.0));
    let across = content(cell + vec2(side.x, 0)) == WALL;
    let down = content(cell + vec2(0, side.y)) == WALL;
    let past = abs(point) - 0.37;
    var edge = rounded_box(point, vec2(0.37), 0.07);
    if across && down {
        edge = select(min(past.x, past.y), -1.0, content(cell + side) == WALL);
    } else if across || down {
        edge = select(past.x, past.y, across);
    }
    let along = select(point.y, point.x, select(past.y > past.x, across, across != down));
    let in_corner = across == down && min(past.x, past.y) > select(-0.08, -0.2, across);
    let pin = inside(max(edge - 0.09, (abs(fract(along * 4.0) - 0.5) - 0.2) / 4.0));
    var colour = mix(under, PIN, select(pin, 0.0, in_corner) * mix(0.5, 1.0, smoothstep(10.0, 24.0, shape.z)));
    colour = mix(colour, BEVEL, inside(edge));
    colour = mix(colour, chip_colour, inside(edge + 0.025));
    let marks_pin_one = !across && !down && all(side == vec2(-1));
    return mix(colour, BEVEL, select(0.0, inside(length(point + 0.18) - 0.06), marks_pin_one));
}

// Each cell shows its four facings as four arrowheads.
fn searched(under: vec3<f32>, cell: vec2<i32>, point: vec2<f32>) -> vec3<f32> {
    let packed = textureLoad(distances, cell, 0).r;
    if packed == NO_ROUTE {
        return under;
    }
    let size = abs(point);
    if search.x == REACH {
        let stripe = inside((abs(fract((point.x + point.y) * 2.0) - 0.5) - 0.16) / 2.8);
        return mix(under, vec3(0.55, 0.82, 0.97), 0.14 + 0.22 * select(0.5, stripe, shape.z >= DETAIL));
    }
    var distance = f32(packed >> 8u);
    let bytes = (vec4(packed) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    var byte = min(min(bytes.x, bytes.y), min(bytes.z, bytes.w));
    var cover = 1.0;
    if shape.z >= 3.0 * DETAIL {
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
    shape = textureLoad(parameters, vec2(0, 0), 0);
    floor_colour = textureLoad(parameters, vec2(2, 0), 0).rgb;
    via_colour = textureLoad(parameters, vec2(3, 0), 0).rgb;
    gap_colour = textureLoad(parameters, vec2(4, 0), 0).rgb;
    chip_colour = textureLoad(parameters, vec2(5, 0), 0).rgb;
    let place = vec2(mesh.world_position.x, -mesh.world_position.y);
    let cell = vec2<i32>(floor(place));
    let point = fract(place) - 0.5;
    var colour = floor_colour;

    if any(place < vec2(0.0)) || any(place >= shape.xy) {
        let edge = rounded_box(place - shape.xy / 2.0, shape.xy / 2.0 + RIM, RIM);
        if inside(edge) == 0.0 {
            discard;
        }
        colour = mix(mix(NIGHT, via_colour * 0.85, inside(edge)), gap_colour, inside(edge + 2.0 / shape.z));
    } else {
        let here = textureLoad(cells, cell, 0).r;
        if shape.z >= DETAIL {
            colour = floor_tile(cell, point);
        }
#ifdef SEARCH
        search = textureLoad(parameters, vec2(1, 0), 0);
        colour = select(colour, searched(colour, cell, point), here == 0u || shape.w > 0.0);
#endif
#ifdef FAR
        let extent = shape.w * vec2<f32>(textureDimensions(coverage));
        colour = mix(colour, chip_colour * 0.6, textureSampleLevel(coverage, coverage_sampler, place / extent, 0.0).r);
#endif
#ifdef WALLS
        if here == WALL {
            colour = select(chip_colour * 0.6, chip(colour, cell, point), shape.z >= DETAIL);
        }
#endif
#ifdef CROWD
        if here == CRAZY && shape.z >= DETAIL {
            let art = textureSampleLevel(crazy, crazy_sampler, point + 0.5, log2(f32(textureDimensions(crazy).x) / shape.z));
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
