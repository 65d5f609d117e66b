mod driver;
mod follow;
mod lesson;
mod panels;
mod playback;
mod review;
mod search;
mod trainer;
