// The robot's search, which lies over the board.
// Lengths are in cells, with y downwards. Colours are sRGB until the last line.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// These three are as in board.wgsl.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var parameters: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var coverage: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var coverage_sampler: sampler;
// A cell's least distance, shifted by 8, and two bits for what each facing adds to it.
// In a lesson, a byte for each facing instead: its place on the ramp of colours,
// or `UNSEEN` or `QUEUED`.
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var distances: texture_2d<u32>;

// In physical pixels.
var<private> cell_size: f32;
// The mode, the wave that has been reached, the last wave, and whether it is a lesson.
var<private> search: vec4<f32>;

// Two of the modes in `search.x`. The third, 2, is a finished search.
const SPREADING: f32 = 1.0;
const REACH: f32 = 3.0;
// Special values in `distances`: the first for a whole texel, the others for a lesson's byte.
const NO_ROUTE: u32 = 0xffffffffu;
const UNSEEN: u32 = 255u;
const QUEUED: u32 = 254u;

// Below this many pixels a cell is one flat colour.
const MIN_DETAILED_SIZE: f32 = 7.0;

// How much of this pixel lies inside a shape, from the signed distance to its edge.
fn inside(distance: f32) -> f32 {
    return clamp(0.5 - distance * cell_size, 0.0, 1.0);
}

// The search's colour and how much it covers. A large cell shows its four facings as four arrowheads,
// and a small one has a single colour. `point` is measured from the cell's middle.
fn search_colour(cell: vec2<i32>, point: vec2<f32>) -> vec4<f32> {
    let packed = textureLoad(distances, cell, 0).r;
    if packed == NO_ROUTE {
        return vec4(0.0);
    }
    let size = abs(point);
    if search.x == REACH {
        let stripe = inside((abs(fract((point.x + point.y) * 2.0) - 0.5) - 0.16) / 2.8);
        return vec4(vec3(0.55, 0.82, 0.97), 0.14 + 0.22 * select(0.5, stripe, cell_size >= MIN_DETAILED_SIZE));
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
        return vec4(0.0);
    }
    let share = select(distance / max(search.z, 1.0), f32(byte) / f32(QUEUED), is_lesson);
    let ramp = mix(vec3(0.96, 0.78, 0.29), vec3(0.36, 0.66, 0.98), sqrt(share));
    if search.x != SPREADING {
        return vec4(ramp, cover * 0.2);
    }
    let fresh = select(max(1.0 - age / max(2.0, search.z * 0.015), 0.0), f32(byte == QUEUED), is_lesson);
    return vec4(mix(ramp, vec3(1.0), fresh), cover * mix(0.85, 1.0, fresh));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let sizes = textureLoad(parameters, vec2(0, 0), 0);
    cell_size = sizes.z;
    search = textureLoad(parameters, vec2(1, 0), 0);
    let place = vec2(mesh.world_position.x, -mesh.world_position.y);
    let cell = clamp(vec2<i32>(floor(place)), vec2(0), vec2<i32>(sizes.xy) - 1);
    let found = search_colour(cell, fract(place) - 0.5);
#ifdef FAR
    let extent = sizes.w * vec2<f32>(textureDimensions(coverage));
    let floor_share = 1.0 - textureSampleLevel(coverage, coverage_sampler, place / extent, 0.0).r;
#else
    let floor_share = f32(textureLoad(cells, cell, 0).r == 0u);
#endif
    // Blending is linear, so the cover is lowered to look as it would in sRGB.
    let cover = found.a * floor_share;
    return vec4(pow(found.rgb, vec3(2.2)), cover * sqrt(cover));
}
