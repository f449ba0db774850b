mod dealing;
mod grids;
mod mouse;
mod moves;
mod picture;
mod properties;
mod replay;
