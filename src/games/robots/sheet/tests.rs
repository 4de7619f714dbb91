use std::collections::HashSet;

use png::{BitDepth, ColorType};

use super::*;
use crate::base::Rng;
use crate::base::testing::sample;
use crate::games::robots::data_files::Content;
use crate::games::robots::themes::STOCK;
use crate::gfx::Xpm;
use crate::settings::{DataFile, StockFile};

const STRIP: Size = Size::new(224, 16);

fn decode(bytes: &[u8]) -> Result<Sheet> {
    Sheet::decode(bytes, Path::new("a.png"))
}

fn blank(width: i32, height: i32) -> Vec<u8> {
    let picture = Picture::from_fn(Size::new(width, height), |_| None);
    picture.to_png().unwrap()
}

fn colours(picture: &Picture) -> HashSet<Colour> {
    let points = picture.size().rect().points();
    points.filter_map(|at| picture.get(at)).collect()
}

/// Set `XARCADE_BLESS=1` to write the sheets again from their sources.
#[test]
fn our_sheets_match_their_sources() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("themes");
    for name in STOCK.iter().map(|file| DataFile::BuiltIn(file).name()) {
        let text = std::fs::read_to_string(folder.join(format!("source/{name}.xpm"))).unwrap();
        let column = Xpm::built_in(&text).picture(false);
        let strip = Picture::from_fn(STRIP, |Point { x, y }| {
            column.get(Point::new(x % CELL, x / CELL * CELL + y))
        });
        let (png, path) = (strip.to_png().unwrap(), folder.join(format!("{name}.png")));
        if std::env::var_os("XARCADE_BLESS").is_some_and(|value| value == "1") {
            std::fs::write(&path, &png).unwrap();
        }
        let is_current = Sheet::load(&DataFile::OnDisk(path), drop) == decode(&png);
        assert!(is_current, "{name}.png is stale: run with XARCADE_BLESS=1");
    }
}

#[test]
fn our_figures_move_and_differ_in_shape() {
    for StockFile { path: name, bytes } in STOCK {
        let sheet = decode(bytes).unwrap();
        let [slow, fast] = Robot::ALL.map(|robot| Frame::robot(robot, 0));
        let figures = [Frame::STANDING, slow, fast, Frame::HEAP].map(|it| sheet.in_colour(it));
        for (index, one) in figures.iter().enumerate() {
            for other in &figures[..index] {
                let differs = |&at: &Point| one.get(at).is_some() != other.get(at).is_some();
                let count = one.size().rect().points().filter(differs).count();
                assert!(count >= 24, "{name}: figure {index} differs by {count}");
            }
        }
        for frame in (0..4).chain(5..8).chain(9..12) {
            let [this, next] = [frame, frame + 1].map(|it| sheet.in_colour(Frame(it)));
            assert!(this != next, "{name}: frame {frame}");
        }
    }
}

#[test]
fn the_top_left_pixel_sets_the_arena() {
    let cases = [("robots", 0x708090), ("cows", 0x32cd32), ("mice", 0x7590ae)];
    for (name, arena) in cases {
        let Some(file) = sample(&format!("robots/{name}.png")).map(DataFile::OnDisk) else {
            return;
        };
        let sheet = Sheet::load(&file, drop).unwrap();
        assert_eq!(sheet.arena, Colour::hex(arena));
        let heap = sheet.strip.cropped(Rect::new(208, 0, 16, 16));
        assert_eq!(sheet.in_colour(Frame::HEAP), heap);
        let drawing = |frame| sheet.in_mono(frame, Colour::BLACK, Colour::WHITE);
        assert_ne!(drawing(Frame(5)), drawing(Frame(9)), "{name}");
        assert_eq!(colours(&drawing(Frame::STANDING)).len(), 2);
    }
}

#[test]
fn every_colour_type_and_depth_is_read() {
    use {BitDepth::*, ColorType::*};
    let kinds: [(ColorType, &[BitDepth]); 5] = [
        (Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (Indexed, &[One, Two, Four, Eight]),
        (GrayscaleAlpha, &[Eight, Sixteen]),
        (Rgb, &[Eight, Sixteen]),
        (Rgba, &[Eight, Sixteen]),
    ];
    for (kind, depths) in kinds {
        for &depth in depths {
            // The top half has every bit clear, and the bottom half every bit set.
            let half = 224 * kind.samples() * depth as usize;
            let mut file = Vec::new();
            let mut encoder = png::Encoder::new(&mut file, 224, 16);
            encoder.set_color(kind);
            encoder.set_depth(depth);
            if kind == Indexed {
                encoder.set_palette([vec![0; 3], vec![255; 3 * ((1 << depth as u8) - 1)]].concat());
                encoder.set_trns(vec![0]);
            }
            let data = [vec![0; half], vec![255; half]].concat();
            encoder
                .write_header()
                .unwrap()
                .write_image_data(&data)
                .unwrap();

            let sheet = decode(&file).unwrap();
            let is_opaque = matches!(kind, Grayscale | Rgb);
            assert_eq!(
                sheet.arena,
                if is_opaque {
                    Colour::BLACK
                } else {
                    DEFAULT_ARENA
                }
            );
            let expected = Picture::from_fn(STRIP, |at| (at.y >= 8).then_some(Colour::WHITE));
            assert_eq!(sheet.strip, expected, "{kind:?} {depth:?}");
        }
    }
}

#[test]
fn larger_frames_shrink_to_a_cell_and_keep_their_detail() {
    let sheet = decode(STOCK[0].bytes).unwrap();
    let opaque = Picture::from_fn(STRIP, |at| sheet.strip.get(at).or(Some(sheet.arena)));
    let tripled = decode(&opaque.resized(STRIP * 3).to_png().unwrap()).unwrap();
    assert_eq!(tripled.detail, Some(sheet.strip.resized(STRIP * 3)));
    assert_eq!((tripled.original_side, tripled.strip), (48, sheet.strip));
    assert_eq!(sheet.detail, None);
    let detail = decode(&blank(14 * 90, 90)).unwrap().detail.unwrap();
    assert_eq!(detail.size(), STRIP * MAX_DETAIL_SCALE);
    assert_eq!(decode(&blank(14 * 21, 21)).unwrap().strip.size(), STRIP);
}

#[test]
fn many_colours_become_few() {
    let mut rng = Rng::new(1);
    let noise = Picture::from_fn(STRIP, |_| Some(Colour::hex(rng.next_u64() as u32)));
    let sheet = decode(&noise.to_png().unwrap()).unwrap();
    assert_eq!(colours(&sheet.strip).len(), reduce::MAX_COLOURS);
}

#[test]
fn wrong_shapes_and_other_files_are_refused() {
    let fault = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
    assert!(fault(&blank(86, 34)).starts_with("a.png: the image is 86 x 34, but a sheet is 14"));
    assert!(fault(&blank(112, 8)).ends_with("the smallest sheet is 224 x 16"));
    assert_eq!(fault(b"<svg/>"), "a.png: not a PNG image");
    assert!(fault(&STOCK[0].bytes[..200]).starts_with("a.png: a broken PNG image"));

    let mut huge = Vec::new();
    let mut writer = png::Encoder::new(&mut huge, 1_400_000, 100_000)
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    assert!(fault(&huge).ends_with("the largest sheet is 7168 x 512"));
}

#[test]
fn a_damaged_sheet_is_refused_or_unchanged() {
    let (mut rng, whole) = (Rng::new(2), decode(STOCK[0].bytes));
    for _ in 0..200 {
        let mut bytes = STOCK[0].bytes.to_vec();
        bytes[rng.below(STOCK[0].bytes.len())] ^= 1 << rng.below(8);
        let damaged = decode(&bytes);
        assert!(damaged.is_err() || damaged == whole);
    }
}

#[test]
fn an_idle_player_waves_twice_after_20_ticks() {
    let frames: Vec<i32> = (0..34).map(|ticks| Frame::player(ticks).0).collect();
    assert_eq!(frames[..20], [0; 20]);
    assert_eq!(frames[20..], [1, 2, 3, 2, 1, 0, 1, 2, 3, 2, 1, 0, 0, 0]);
}

#[test]
fn robots_advance_one_frame_a_tick() {
    let frames = |robot| [0, 1, 2, 3, 4].map(|ticks| Frame::robot(robot, ticks).0);
    assert_eq!(frames(Robot::Slow), [5, 6, 7, 8, 5]);
    assert_eq!(frames(Robot::Fast), [9, 10, 11, 12, 9]);
}
