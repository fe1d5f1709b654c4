//! Tests of the program as people use it: each drives the binary on files in a temporary folder.

mod add;
mod faults;
mod hostile_text;
mod import;
mod import_kernelbench;
mod limits;
mod manifests;
mod outside_data;
mod ranking;
mod review;
mod saved_files;
mod serve;
mod shipped;
mod signing;
mod site;
mod support;
