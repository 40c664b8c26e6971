package hyper.loaders.serve.page;

import hyper.core.HyperException;
import java.net.InetSocketAddress;
import org.eclipse.jetty.ee8.servlet.ServletContextHandler;
import org.eclipse.jetty.ee8.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.component.LifeCycle;
import org.glassfish.jersey.server.ResourceConfig;
import org.glassfish.jersey.server.ServerProperties;
import org.glassfish.jersey.servlet.ServletContainer;

/** A web server for the page alone, for when Neo4j runs elsewhere and so cannot serve it. */
public final class PageServer implements AutoCloseable {
  private final Server server;

  public PageServer(InetSocketAddress address) {
    ResourceConfig resources =
        new ResourceConfig(PageFiles.class, PageApi.class)
            .property(ServerProperties.WADL_FEATURE_DISABLE, true);
    ServletContextHandler context = new ServletContextHandler();
    context.setContextPath(CurationPage.PATH);
    context.addServlet(new ServletHolder(new ServletContainer(resources)), "/*");
    server = new Server(address);
    server.setHandler(context);
    try {
      server.start();
    } catch (Exception e) {
      throw new HyperException("The page could not be served: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    LifeCycle.stop(server);
  }
}
