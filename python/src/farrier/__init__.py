"""Bayesian regression, shrinkage and curves under the horseshoe prior.

The ``analyse_*`` functions take a data frame, work out what its columns mean, and answer in
plain words and tables. The ``fit_*`` functions take arrays, and do as they are told.
``farrier.sklearn`` has estimators for scikit-learn, and ``farrier.types`` the results.
"""

from . import types as types
from ._call import core_version as _core_version
from ._call import read_model as read_model
from ._errors import Choice as Choice
from ._errors import FarrierError as FarrierError
from ._errors import FarrierWarning as FarrierWarning
from ._errors import Question as Question
from ._functions import *  # noqa: F403
from ._results import Model as Model

__version__ = _core_version()
