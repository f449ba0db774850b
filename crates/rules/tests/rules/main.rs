mod dealing;
mod mouse;
mod moves;
mod picture;
mod properties;
mod replay;
