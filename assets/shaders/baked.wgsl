// Copies the board from the picture that was made of it, pixel for pixel.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    return textureLoad(picture, vec2<i32>(mesh.position.xy), 0);
}
