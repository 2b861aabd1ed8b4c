// The scenery, the rim, the floor, the walls and crowds.
// Lengths are in cells, with y downwards. Colours are sRGB until the last line.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// The values of the private variables below, as one row of texels. They are not uniforms, because
// Mesa's software Vulkan leaks memory for those.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var parameters: texture_2d<f32>;
// What is on each cell: 0 for nothing, or one of the constants from `WALL` to `CRATE`.
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var cells: texture_2d<u32>;
// The sprite for the crazy Arduinos of a crowd.
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var crazy: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var crazy_sampler: sampler;
// The share of walls, where a pixel holds several cells.
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var coverage: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(7) var coverage_sampler: sampler;
// A sheet of 4 x 4 tiles. Row 0 has two floors that alternate, and a rarer form of each. Row 1 has a
// wall that stands alone, a horizontal run, a vertical run and a crossing. Row 2 has the inside of
// a block. Row 3 has the rim: its four corners, its top and bottom, and its left and right.
@group(#{MATERIAL_BIND_GROUP}) @binding(8) var tiles: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(9) var tiles_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(10) var scenery: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(11) var scenery_sampler: sampler;

// Columns and rows.
var<private> board_size: vec2<f32>;
// In physical pixels.
var<private> cell_size: f32;
// The cells along the side of a texel of `coverage`, or 0 if that is not in use.
var<private> cells_per_texel: f32;

const WALL: u32 = 1u;
const CRAZY: u32 = 2u;
const WRECK: u32 = 3u;
const FAST: u32 = 4u;
const SLEEPER: u32 = 5u;
const CRATE: u32 = 6u;

// The width of the rim around the cells.
const RIM: f32 = 0.5;
// Below this many pixels a cell is one flat colour.
const MIN_DETAILED_SIZE: f32 = 7.0;

const WALL_COLOUR = vec3(0.052, 0.061, 0.071);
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

// The colour of a tile at `point`. Here and below, that is the pixel's place in its cell, measured
// from the cell's middle.
fn tile_colour(tile: vec2<i32>, point: vec2<f32>) -> vec4<f32> {
    let texels = f32(textureDimensions(tiles).x) / 4.0;
    let level = max(floor(log2(texels / cell_size)), 0.0);
    // Half a texel is kept from the tile's edge, so that its neighbours in the sheet do not show.
    let limit = 0.5 - 0.5 * exp2(level) / texels;
    let place = vec2<f32>(tile) + 0.5 + clamp(point, vec2(-limit), vec2(limit));
    return textureSampleLevel(tiles, tiles_sampler, place / 4.0, level);
}

fn floor_tile(cell: vec2<i32>) -> vec2<i32> {
    let scrambled = ((u32(cell.x) * 73856093u) ^ (u32(cell.y) * 19349663u)) * 2654435761u;
    let is_rare = scrambled < 0xffffffffu / 6u;
    return vec2(((cell.x + cell.y) & 1) + select(0, 2, is_rare), 0);
}

// Walls that touch are joined into one part, so each quarter of a cell takes its tile by the three
// cells beside it.
fn wall_tile(cell: vec2<i32>, point: vec2<f32>) -> vec2<i32> {
    let side = select(vec2(-1), vec2(1), point > vec2(0.0));
    let across = cell_content(cell + vec2(side.x, 0)) == WALL;
    let down = cell_content(cell + vec2(0, side.y)) == WALL;
    let is_inside = across && down && cell_content(cell + side) == WALL;
    return select(vec2(i32(across) + 2 * i32(down), 1), vec2(0, 2), is_inside);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let sizes = textureLoad(parameters, vec2(0, 0), 0);
    board_size = sizes.xy;
    cell_size = sizes.z;
    cells_per_texel = sizes.w;
    // The floor's colour, and whether collisions leave wrecks.
    let ground = textureLoad(parameters, vec2(1, 0), 0);
    // The share of the scenery that shows, its brightness, and whether walls are light.
    let look = textureLoad(parameters, vec2(2, 0), 0);
    let wall_colour = mix(WALL_COLOUR, vec3(0.51), look.w);
    let place = vec2(mesh.world_position.x, -mesh.world_position.y);
    let cell = vec2<i32>(floor(place));
    let point = fract(place) - 0.5;
    // How far the pixel lies outside the board, on each axis.
    let beyond = place - clamp(place, vec2(0.0), board_size);
    let is_beyond = (place < vec2(0.0)) | (place >= board_size);
    var colour = ground.rgb;
    let in_scenery = 0.5 + (mesh.uv - 0.5) * look.xy;
    let behind = textureSampleLevel(scenery, scenery_sampler, in_scenery, 0.0).rgb * look.z;

    if any(is_beyond) {
        colour = behind;
        let distance = max(abs(beyond.x), abs(beyond.y));
        if distance < RIM {
            let column = select(select(2, 1, is_beyond.y), 0, all(is_beyond));
            let rim = tile_colour(vec2(column, 3), select(point, beyond, is_beyond));
            colour = mix(colour, rim.rgb, rim.a);
            // Warning tape round the board says that collisions leave wrecks.
            let stripe = inside((abs(fract((place.x + place.y) * 2.0) - 0.5) - 0.25) / 2.8);
            let tape = mix(vec3(0.07), vec3(0.98, 0.62, 0.2), stripe);
            colour = mix(colour, tape, ground.w * inside(abs(distance - 0.14) - 0.1));
        }
    } else {
        let here = textureLoad(cells, cell, 0).r;
        if cell_size >= MIN_DETAILED_SIZE {
            colour = tile_colour(floor_tile(cell), point).rgb;
        }
#ifdef GLASS
        // The scenery only tints the floor, so that the cells stay clear.
        colour = colour * 0.66 + behind * 0.40;
#endif
#ifdef FAR
        let extent = cells_per_texel * vec2<f32>(textureDimensions(coverage));
        colour = mix(colour, wall_colour, textureSampleLevel(coverage, coverage_sampler, place / extent, 0.0).r);
#endif
#ifdef WALLS
        if here == WALL {
            let wall = tile_colour(wall_tile(cell, point), point);
            colour = select(wall_colour, mix(colour, wall.rgb, wall.a), cell_size >= MIN_DETAILED_SIZE);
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
