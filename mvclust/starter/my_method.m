function [labels, objective, embedding] = my_method(X, present, n_clusters, seed, params)
% A method of your own: fill gaps with each view's mean, project the joined views, run k-means.
%
% X{v} has one row for each sample that has view v, so it has sum(present(:, v)) rows.
% present is true where a sample (a row) has a view (a column).
% params has the values of the config's params or grid. mvclust has already called rng(seed).
% Only labels is needed. objective and embedding are for figures.
n = size(present, 1);
joined = [];
for v = 1:numel(X)
    view = zeros(n, size(X{v}, 2));
    view(present(:, v), :) = X{v} - mean(X{v}, 1);
    joined = [joined, view];
end

n_components = 10;
if isfield(params, 'n_components')
    n_components = params.n_components;
end
[U, S, ~] = svd(joined, 'econ');
kept = 1:min(n_components, size(U, 2));
embedding = U(:, kept) * S(kept, kept);

for start = 1:10
    [found, errors] = k_means(embedding, n_clusters);
    if start == 1 || errors(end) < objective(end)
        labels = found;
        objective = errors;
    end
end
end

function [labels, errors] = k_means(points, k)
centres = points(randperm(size(points, 1), k), :);
errors = zeros(1, 20);
for step = 1:numel(errors)
    distances = sum(points .^ 2, 2) - 2 * points * centres' + sum(centres .^ 2, 2)';
    [nearest, labels] = min(distances, [], 2);
    errors(step) = sum(nearest);
    for cluster = unique(labels)'
        centres(cluster, :) = mean(points(labels == cluster, :), 1);
    end
end
end
