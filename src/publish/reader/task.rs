//! A group's job as a task of the standard protocol.

use kernelindex_core::base::digest::Id;
use kernelindex_core::base::error::{Error, Result};
use kernelindex_core::physics::job::Job;
use kernelindex_core::physics::primitive::Primitive;

use super::Reader;
use crate::standard::{Order, Task};

impl Reader<'_> {
    /// With whether the group is the standard protocol's own. `function` says which activation another group times.
    pub fn task_of_group(&self, id: Id, function: Option<&str>) -> Result<(Task, bool)> {
        let group = self.group_or(id, "No group has this id.")?;
        let first = group.runs.first().ok_or_else(|| Error::Io(format!("the site has no run in the group {id}.")))?;
        let download = self.download(first.id)?;
        let parts = download.manifest.parts();
        if let Some(task) = Task::of_parts(&parts) {
            return Ok((task, true));
        }
        let unfit = |problem: &str| Error::usage(format!("the job of the group {id} cannot be measured: {problem}"));
        let job = download.physics.as_ref().and_then(|physics| {
            let classification = &physics.classification.as_ref()?.spec;
            let primitive = Primitive::named(&classification.primitive)?;
            Job::classified(&parts.operation.spec, &parts.workload.spec, classification, primitive).ok()
        });
        let task =
            Task::of_job(&job.ok_or_else(|| unfit("its operation is no primitive."))?).map_err(|it| unfit(&it))?;
        if &*task.signature.primitive().name != "activation" {
            return Ok((task, false));
        }
        let function = function.ok_or_else(|| unfit("nothing says which function it is. Name that: gelu or silu."))?;
        let dtype = Some(task.dtype.word());
        let order =
            Order { primitive: "activation", sizes: &task.sizes, dtype, is_causal: false, function: Some(function) };
        Ok((order.task().map_err(Error::Usage)?, false))
    }
}
