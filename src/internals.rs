//! What the benchmarks and fuzz targets need of the crate. Nothing here is stable.
