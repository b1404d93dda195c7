function mvclust_call()
% Calls a user's function once. matlab.py writes given.mat, and reads found.mat.
here = fileparts(mfilename('fullpath'));
given = load(fullfile(here, 'given.mat'));
found = struct('message', '', 'files', {{}}, 'lines', []);
addpath(given.folder, '-end');
cd(fullfile(here, 'code'));
addpath(pwd);
fclose(fopen(fullfile(here, 'started'), 'w'));
try
    outputs = cell(1, given.n_outputs);
    rng(given.seed);
    lastwarn('');
    started = tic;
    cpu_started = cputime;
    [outputs{:}] = feval(given.name, given.inputs{:});
    found.seconds = toc(started);
    found.cpu_seconds = cputime - cpu_started;
    found.warned = lastwarn;
    names = {'labels', 'objective', 'embedding'};
    for i = 1:numel(outputs)
        if isnumeric(outputs{i}) || islogical(outputs{i})
            found.(names{i}) = double(full(outputs{i}));
        end
    end
catch failure
    found.message = failure.message;
    found.files = {failure.stack.file};
    found.lines = [failure.stack.line];
end
save(fullfile(here, 'found.mat'), '-v7', '-struct', 'found');
end
