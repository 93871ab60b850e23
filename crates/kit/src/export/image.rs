//! One sheet as an image at its true size.

use png::DeflateCompression;
use typst_layout::Page;
use typst_render::RenderOptions;
use typst_svg::SvgOptions;

use crate::{Error, typeset};

const DOTS_PER_INCH: f64 = 300.0;
const POINTS_PER_INCH: f64 = 72.0;
const METERS_PER_INCH: f64 = 0.0254;

pub(crate) fn svg(page: &Page) -> Vec<u8> {
    typst_svg::svg(page, &SvgOptions::default()).into_bytes()
}

/// For printing.
pub(crate) fn png(page: &Page) -> Result<Vec<u8>, Error> {
    let png = draw(page, DOTS_PER_INCH, DeflateCompression::Level(2));
    // Typst would keep each glyph and frog that it has drawn, at every place where it has.
    typeset::evict_unused();
    png
}

/// For a screen, where speed counts for more than size. What it leaves in Typst's cache is small, and ages with
/// the layouts.
pub(crate) fn thumbnail(page: &Page, dots_per_inch: f64) -> Result<Vec<u8>, Error> {
    draw(page, dots_per_inch, DeflateCompression::FdeflateUltraFast)
}

fn draw(
    page: &Page,
    dots_per_inch: f64,
    compression: DeflateCompression,
) -> Result<Vec<u8>, Error> {
    let pixel_per_pt = (dots_per_inch / POINTS_PER_INCH).into();
    let pixels = typst_render::render(page, &RenderOptions { pixel_per_pt, render_bleed: false });
    let per_meter = (dots_per_inch / METERS_PER_INCH).round() as u32;

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    // The pixels are premultiplied, which changes nothing on an opaque white sheet.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(compression);
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit }));
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(pixels.data())?;
        writer.finish()
    });
    written.map_err(|error| Error::Export(error.to_string()))?;
    Ok(bytes)
}
