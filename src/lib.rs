pub mod puzzle;
#[cfg(test)]
mod testing;
