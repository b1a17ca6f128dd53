//! Shows the picture as one textured triangle, in OpenGL ES 2 or OpenGL 3.2.
#![allow(unsafe_code, reason = "OpenGL is a foreign interface")]

use std::num::NonZeroU32;

use anyhow::{Context, Error, Result, ensure};
use ferrocade_cabinet::Picture;
use glow::{HasContext, PixelUnpackData};
use glutin::config::{Api, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use winit::window::Window;

const EMBEDDED_VERSION: Version = Version::new(2, 0);
const DESKTOP_VERSION: Version = Version::new(3, 2);
const SHADER: &str = include_str!("sharp.glsl");
/// What makes the shader's two stages in each dialect. `mediump` may be 16 bits, which cannot
/// address half a texel past 1024. A GPU without `highp` fails to compile, and is not used.
const EMBEDDED_PRELUDES: [&str; 2] = [
    "#version 100\n#define VERTEX\n#define ATTRIBUTE attribute\n#define VARYING varying\n",
    "#version 100\nprecision highp float;\n#define VARYING varying\n#define TEXTURE texture2D\n#define COLOR gl_FragColor\n",
];
const DESKTOP_PRELUDES: [&str; 2] = [
    "#version 150\n#define VERTEX\n#define ATTRIBUTE in\n#define VARYING out\n",
    "#version 150\n#define VARYING in\n#define TEXTURE texture\nout vec4 COLOR;\n",
];
/// Covers the viewport, and more.
const TRIANGLE: [f32; 6] = [0.0, 0.0, 2.0, 0.0, 0.0, 2.0];

pub(crate) struct Gpu {
    gl: glow::Context,
    uniforms: [Option<glow::UniformLocation>; 3],
    texture_size: [i32; 2],
    surface_size: [NonZeroU32; 2],
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
}

impl Gpu {
    /// The window must outlive the result.
    pub fn new(window: &Window) -> Result<Self> {
        let (context, surface, display) = connect(window)?;
        let interval = match window.window_handle()?.as_raw() {
            // Wayland paces the redraws itself, and a wait could last as long as the window is hidden.
            RawWindowHandle::Wayland(_) => SwapInterval::DontWait,
            _ => SwapInterval::Wait(NonZeroU32::MIN),
        };
        // Where vsync is refused, the frame_limiter still paces the frames.
        _ = surface.set_swap_interval(&context, interval);
        // SAFETY: the context is current on this thread, and stays so for as long as `gl` lives.
        let (gl, uniforms) = unsafe {
            let gl =
                glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            check_version(gl.version())?;
            let program = prepare(&gl)?;
            let uniforms = ["picture_size", "texture_size", "enlargement"]
                .map(|name| gl.get_uniform_location(program, name));
            (gl, uniforms)
        };
        Ok(Self {
            gl,
            uniforms,
            texture_size: [0; 2],
            surface_size: [NonZeroU32::MIN; 2],
            context,
            surface,
        })
    }

    pub fn is_emulated(&self) -> bool {
        // SAFETY: the context is current.
        let renderer = unsafe { self.gl.get_parameter_string(glow::RENDERER) };
        ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"]
            .iter()
            .any(|name| renderer.contains(name))
    }

    pub fn present(
        &mut self,
        window: &Window,
        size: [NonZeroU32; 2],
        Picture { canvas, area }: &Picture,
    ) -> Result<()> {
        if std::mem::replace(&mut self.surface_size, size) != size {
            self.surface.resize(&self.context, size[0], size[1]);
        }
        // Rows go up with their padding, since OpenGL ES 2 cannot skip it.
        let [stride, rows] = [canvas.stride() as i32, canvas.height() as i32];
        let pixels = PixelUnpackData::Slice(Some(bytemuck::cast_slice(
            &canvas.pixels()[..(stride * rows) as usize],
        )));
        let [width, height] = [canvas.width() as f32, rows as f32];
        let values = [
            [width, height],
            [stride as f32, height],
            [area.w as f32 / width, area.h as f32 / height],
        ];
        let gl = &self.gl;
        // SAFETY: the context is current, and `pixels` holds `stride` by `rows` pixels of 4 bytes.
        unsafe {
            if std::mem::replace(&mut self.texture_size, [stride, rows]) == [stride, rows] {
                gl.tex_sub_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    0,
                    0,
                    stride,
                    rows,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    pixels,
                );
            } else {
                gl.tex_image_2d(
                    glow::TEXTURE_2D,
                    0,
                    glow::RGBA as i32,
                    stride,
                    rows,
                    0,
                    glow::RGBA,
                    glow::UNSIGNED_BYTE,
                    pixels,
                );
                ensure!(gl.get_error() == glow::NO_ERROR, "the picture is too large for this GPU");
            }
            for (uniform, [x, y]) in self.uniforms.iter().zip(values) {
                gl.uniform_2_f32(uniform.as_ref(), x, y);
            }
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.viewport(area.x, size[1].get() as i32 - area.y - area.h, area.w, area.h);
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
        window.pre_present_notify();
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

/// Without `WGL_ARB_create_context`, as in Microsoft's OpenGL 1.1, glutin ignores the requested
/// version. glow panics on a call to a function that the context lacks.
fn check_version(version: &glow::Version) -> Result<()> {
    let glow::Version { major, minor, is_embedded, .. } = *version;
    let required = if is_embedded { EMBEDDED_VERSION } else { DESKTOP_VERSION };
    ensure!(
        (major, minor) >= (required.major.into(), required.minor.into()),
        "the driver has version {major}.{minor}, and {}.{} is required",
        required.major,
        required.minor
    );
    Ok(())
}

fn connect(window: &Window) -> Result<(PossiblyCurrentContext, Surface<WindowSurface>, Display)> {
    let handle = window.window_handle()?.as_raw();
    let (preference, api) = cfg_select! {
        windows => (DisplayApiPreference::Wgl(Some(handle)), Api::OPENGL),
        target_os = "macos" => (DisplayApiPreference::Cgl, Api::OPENGL),
        _ => (DisplayApiPreference::Egl, Api::GLES2),
    };
    let version = if api == Api::GLES2 {
        ContextApi::Gles(Some(EMBEDDED_VERSION))
    } else {
        ContextApi::OpenGl(Some(DESKTOP_VERSION))
    };
    let template = ConfigTemplateBuilder::new()
        .with_api(api)
        .with_alpha_size(0)
        .with_depth_size(0)
        .with_stencil_size(0);
    let template = template.compatible_with_native_window(handle).build();
    let [width, height] = <[u32; 2]>::from(window.inner_size())
        .map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
    let surface = SurfaceAttributesBuilder::<WindowSurface>::new()
        .with_srgb(Some(false))
        .build(handle, width, height);
    // SAFETY: the handles are a live window's, which outlives all that is made from them.
    unsafe {
        let display = Display::new(window.display_handle()?.as_raw(), preference)?;
        let configs = display.find_configs(template)?;
        let config = configs
            .min_by_key(|config| (config.num_samples(), config.alpha_size()))
            .context("no suitable pixel format")?;
        let context = display.create_context(
            &config,
            &ContextAttributesBuilder::new().with_context_api(version).build(Some(handle)),
        )?;
        let surface = display.create_window_surface(&config, &surface)?;
        Ok((context.make_current(&surface)?, surface, display))
    }
}

/// Binds the program, the triangle and the texture, which are all that is ever used.
///
/// # Safety
/// The context must be current.
unsafe fn prepare(gl: &glow::Context) -> Result<glow::Program> {
    let is_embedded = gl.version().is_embedded;
    let preludes = if is_embedded { EMBEDDED_PRELUDES } else { DESKTOP_PRELUDES };
    // SAFETY: the caller keeps the context current, and each object is used only once it is made.
    unsafe {
        let program = gl.create_program().map_err(Error::msg)?;
        for (stage, prelude) in
            [glow::VERTEX_SHADER, glow::FRAGMENT_SHADER].into_iter().zip(preludes)
        {
            let shader = gl.create_shader(stage).map_err(Error::msg)?;
            gl.shader_source(shader, &format!("{prelude}{SHADER}"));
            gl.compile_shader(shader);
            ensure!(gl.get_shader_compile_status(shader), gl.get_shader_info_log(shader));
            gl.attach_shader(program, shader);
        }
        gl.bind_attrib_location(program, 0, "corner");
        gl.link_program(program);
        ensure!(gl.get_program_link_status(program), gl.get_program_info_log(program));
        gl.use_program(Some(program));

        if !is_embedded {
            gl.bind_vertex_array(Some(gl.create_vertex_array().map_err(Error::msg)?));
        }
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer().map_err(Error::msg)?));
        gl.buffer_data_u8_slice(
            glow::ARRAY_BUFFER,
            bytemuck::cast_slice(&TRIANGLE),
            glow::STATIC_DRAW,
        );
        gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(0);

        gl.bind_texture(glow::TEXTURE_2D, Some(gl.create_texture().map_err(Error::msg)?));
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::LINEAR as i32);
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(glow::TEXTURE_2D, glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE as i32);
        gl.clear_color(0.0, 0.0, 0.0, 1.0);
        Ok(program)
    }
}
