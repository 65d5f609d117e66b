//! Workbooks: xlsx, xls and ods. calamine reads them, once they are known to fit in memory.

mod cell_texts;
mod grids;
mod ods;
mod package;
mod xls;
mod xlsx;

use super::error::Problem;
use super::findings::Findings;
use super::grid::Sheet;
use package::Package;
pub(super) use xls::sheets as xls_sheets;

/// The sheets of a workbook that is a zip file.
pub(super) fn zipped_sheets(bytes: &[u8], findings: &mut Findings) -> Result<Vec<Sheet>, Problem> {
    let package = Package::survey(bytes)?;
    if package.has_sheets() { xlsx::sheets(bytes, &package, findings) } else { ods::sheets(bytes) }
}
