// One triangle that covers the window. Bevy's own shaders expect these names.
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    var corners = array(vec2(-1.0, 1.0), vec2(-1.0, -3.0), vec2(3.0, 1.0));
    let at: vec2<f32> = corners[corner];
    return FullscreenVertexOutput(vec4(at, 0.0, 1.0), vec2(1.0 + at.x, 1.0 - at.y) / 2.0);
}
