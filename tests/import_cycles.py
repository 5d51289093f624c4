"""An import-linter contract: no module comes to import itself, even lazily.

Its own `acyclic_siblings` judges whole packages. Imports that only name a type do not count here:
a hook and the position that asks it must each name the other.
"""

from graphlib import CycleError, TopologicalSorter

import grimp
from importlinter import Contract, ContractCheck, output


class NoCycles(Contract):
    def check(self, graph, verbose):
        roots = self.session_options["root_packages"]
        run = grimp.build_graph(*roots, exclude_type_checking_imports=True, cache_dir=None)
        imports = {name: run.find_modules_directly_imported_by(name) for name in run.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"cycle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(reversed(check.metadata["cycle"])))
