mod driver;
mod panels;
mod playback;
